// Socket.IO keeps what is pressed while it is disconnected, and sends it on reconnecting.
// A start must not move the robot long after it was pressed, so those presses are dropped.
addEventListener("load", function dropLatePresses() {
  if (!window.socket) return setTimeout(dropLatePresses, 100);
  socket.io.on("reconnect", () => (socket.sendBuffer = []));
});
