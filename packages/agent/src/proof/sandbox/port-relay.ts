// The sandbox has a loopback of its own. An allowed port is carried into it through a Unix socket.
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";

/** A Node script for the inner end, given the sockets' folder and the ports. It closes its output once it listens. */
export const INNER_RELAY = `
const [fs, net] = [require("node:fs"), require("node:net")];
const [folder, ...ports] = process.argv.slice(1);
const listen = (port, host) => new Promise((done) => {
  net.createServer({ allowHalfOpen: true }, (inner) => {
    const outer = net.connect({ path: folder + "/" + port, allowHalfOpen: true });
    inner.on("error", () => outer.destroy()).pipe(outer).on("error", () => inner.destroy()).pipe(inner);
  }).on("error", done).listen(port, host, done);
});
Promise.all(ports.flatMap((port) => [listen(port, "127.0.0.1"), listen(port, "::1")]))
  // The second call keeps a socket from getting that number, which Node would never close.
  .then(() => (fs.closeSync(1), fs.openSync("/dev/null", "w")));
`;

/** Opens the outer end: a socket in `folder` for each port. Gives the function that closes them. */
export async function relayPorts(folder: string, ports: readonly number[]): Promise<() => void> {
  const open = new Set<Socket>();
  const servers = ports.map((port) =>
    createServer({ allowHalfOpen: true }, (inner) => {
      const outer = connect({ port, host: "localhost", autoSelectFamily: true, allowHalfOpen: true });
      for (const [from, to] of [
        [inner, outer],
        [outer, inner],
      ] as const) {
        open.add(from);
        from
          .on("close", () => open.delete(from))
          .on("error", () => to.destroy())
          .pipe(to);
      }
    }).listen(join(folder, String(port))),
  );
  await Promise.all(servers.map((server) => once(server, "listening")));
  return () => {
    for (const server of servers) server.close();
    for (const socket of open) socket.destroy();
  };
}
