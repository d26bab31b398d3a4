// The sentence that is being spoken, scrolled to its lit word. Vue inserts every piece as text.
const LONG = 150;

export default {
  props: { pieces: Array },
  computed: {
    isLong() {
      return this.pieces.reduce((length, piece) => length + piece.text.length, 0) > LONG;
    },
  },
  template: `
    <div class="sentence" :class="{ long: isLong }">
      <span v-for="{ text, label, phase } in pieces" :class="phase && ['cue', phase]"
            :data-label="label" v-text="text"></span>
    </div>`,
  mounted() {
    new ResizeObserver(this.follow).observe(this.$el);
  },
  updated() {
    this.follow();
  },
  methods: {
    follow() {
      const [frame, lit] = [this.$el.parentElement, this.$el.querySelector(".now")];
      frame.scrollTop = lit ? lit.offsetTop - (frame.clientHeight - lit.offsetHeight) / 2 : 0;
    },
  },
};
