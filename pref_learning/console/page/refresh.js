// Answers each of the server's beats, and disarms the page when they stop.
const LOST_AFTER_MS = 3000;

export default {
  emits: ["seen"],
  template: "<span hidden></span>",
  mounted() {
    this.$nextTick(() =>
      // Socket.IO would now send what was pressed while it was away, and news may have been lost.
      window.socket.io.on("reconnect", () => {
        window.socket.sendBuffer = [];
        location.reload();
      }),
    );
  },
  methods: {
    beat() {
      this.$emit("seen");
      this.setLost(false);
      clearTimeout(this.watchdog);
      this.watchdog = setTimeout(() => this.setLost(true), LOST_AFTER_MS);
    },
    // A start must not move the robot long after it was pressed. A stop is always worth trying.
    setLost(isLost) {
      if (isLost === document.body.classList.contains("is-lost")) return;
      document.body.classList.toggle("is-lost", isLost);
      for (const part of document.querySelectorAll(".panels, .transport button:not(.stop)")) {
        part.inert = isLost;
      }
    },
  },
};
