// Each label's motions as interval bars. Vue inserts every name as text.
export default {
  props: { labels: Array },
  emits: ["pin", "ban"],
  methods: {
    figures(m) {
      const [mean, low, high] = [m.mean, m.low, m.high].map((value) => value?.toFixed(1));
      return `${m.motion}: ${mean} (${low} to ${high}), viewings: ${m.viewings}`;
    },
  },
  template: `
    <div class="labels">
      <div class="label" v-for="{ label, motions } in labels" :key="label">
        <div class="name" role="heading" aria-level="3">{{ label }}</div>
        <div class="motion" v-for="m in motions" :key="m.motion"
             :class="{ favourite: m.favourite, banned: m.banned }">
          <div class="about" :title="figures(m)">
            <span class="motion-name">{{ m.motion }}</span>
            <span class="seen">{{ m.viewings }}×</span>
            <span class="chance">{{ Math.round(100 * m.best_probability) }}%</span>
            <div class="scale" role="img" :aria-label="figures(m)">
              <div class="interval" :style="{ left: m.start + '%', right: 100 - m.end + '%' }"></div>
              <div class="mean" :style="{ left: m.at + '%' }"></div>
            </div>
          </div>
          <button class="pin" title="Always play this one" :aria-label="'Pin ' + m.motion"
                  :aria-pressed="m.pinned" @click="$emit('pin', label, m.motion, !m.pinned)">
            <q-icon name="push_pin" />
          </button>
          <button class="ban" title="Never play this one" :aria-label="'Ban ' + m.motion"
                  :aria-pressed="m.banned" @click="$emit('ban', label, m.motion, !m.banned)">
            <q-icon name="block" />
          </button>
        </div>
      </div>
    </div>`,
};
