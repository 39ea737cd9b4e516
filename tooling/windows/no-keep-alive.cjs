// Wine 8 refuses the socket option behind TCP keep-alive, and `fetch` then cannot connect at all.
require("node:net").Socket.prototype.setKeepAlive = function () {
  return this;
};
