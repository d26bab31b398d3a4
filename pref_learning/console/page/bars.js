// Each label's motions as interval bars. Vue inserts every name as text.
export default {
  props: { labels: Array },
  methods: {
    json: JSON.stringify,
    figures(m) {
      const [mean, low, high] = [m.mean, m.low, m.high].map((value) => value?.toFixed(1));
      return `${m.motion}: ${mean} (${low} to ${high}), viewings: ${m.viewings}`;
    },
  },
  template: `
    <div class="labels">
      <div class="label" v-for="{ label, motions } in labels" :key="label">
        <div class="name" role="heading" aria-level="3">{{ label }}</div>
        <div class="note" data-tone="refused" v-if="motions.every((m) => m.banned)">
          All are banned, so this label gets no gesture.
        </div>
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
                  :aria-pressed="m.pinned" data-ask="pin"
                  :data-form="json({ label, motion: m.pinned ? '' : m.motion })">
            <q-icon name="push_pin" />
          </button>
          <button class="ban" title="Never play this one" :aria-label="'Ban ' + m.motion"
                  :aria-pressed="m.banned" data-ask="ban"
                  :data-form="json({ motion: m.motion, banned: String(!m.banned) })">
            <q-icon name="block" />
          </button>
        </div>
      </div>
    </div>`,
};
