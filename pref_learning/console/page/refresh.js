// Answers each of the server's beats, keeps the show's time, and disarms the page when they stop.
const LOST_AFTER_MS = 3000;

export default {
  emits: ["seen"],
  template: "<span hidden></span>",
  props: { opened: Number },
  mounted() {
    this.keepTime(this.opened);
    // News may have been lost while the page was away.
    this.$nextTick(() => window.socket.io.on("reconnect", () => location.reload()));
  },
  methods: {
    beat(showTime) {
      this.$emit("seen");
      this.keepTime(showTime);
      this.setLost(false);
      clearTimeout(this.watchdog);
      this.watchdog = setTimeout(() => this.setLost(true), LOST_AFTER_MS);
    },
    // It runs behind the show's clock and never ahead, so a request can only seem older than it is.
    keepTime(seconds) {
      const heard = performance.now();
      window.showTime = () => seconds + (performance.now() - heard) / 1000;
    },
    // Nobody should start a robot from a page that is out of date. A stop is always worth trying.
    setLost(isLost) {
      if (isLost === document.body.classList.contains("is-lost")) return;
      document.body.classList.toggle("is-lost", isLost);
      for (const part of document.querySelectorAll(".panels, .transport button:not(.stop)")) {
        part.inert = isLost;
      }
    },
  },
};
