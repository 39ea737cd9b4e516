import { execFileSync } from "node:child_process";
import dns from "node:dns";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  createSandbox,
  findPostgresPrograms,
  findProgram,
  isMissing,
  type OwnPostgres,
  queryPostgres,
  startOwnPostgres,
} from "@taskloom/test-support";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { failure } from "../../store-sql/test/failure.js";
import { open, titlesOf } from "./stores.js";

/** The same server under another host's name, which this process alone resolves, to loopback. */
function asAnotherHost(url: string, host = "db.example") {
  const { lookup } = dns;
  const spy = vi.spyOn(dns, "lookup").mockImplementation((_host, ...rest) => lookup("127.0.0.1", ...rest));
  onTestFinished(() => spy.mockRestore());
  return url.replace("127.0.0.1", host);
}

describe.skipIf(isMissing("PostgreSQL and OpenSSL", findPostgresPrograms() && findProgram("openssl")))(
  "on a server that requires TLS, and whose certificate is its own",
  () => {
    const sandbox = createSandbox();
    const [key, certificate] = [join(sandbox.dir, "server.key"), join(sandbox.dir, "server.crt")];
    let server: OwnPostgres;

    beforeAll(async () => {
      const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=db.example".split(" ");
      execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
      server = await startOwnPostgres();
      await queryPostgres(server.url, "ALTER SYSTEM SET ssl = on");
      server.writeFile("server.key", readFileSync(key));
      server.writeFile("server.crt", readFileSync(certificate));
      server.writeFile("pg_hba.conf", "hostssl all all 127.0.0.1/32 trust\n");
      await server.restart();
    });
    afterAll(() => Promise.all([server?.dispose(), sandbox.dispose()]));

    const openWith = (options: string) =>
      open(`${server.url}?${options.replace("CA", encodeURIComponent(certificate))}`);

    test.each([
      "sslmode=no-verify",
      "uselibpqcompat=true&sslmode=require",
      "uselibpqcompat=true&sslmode=verify-ca&sslrootcert=CA",
    ])("%s connects", async (options) => {
      const { tasks } = await openWith(options);
      await tasks.add({ title: options });
      expect(await titlesOf(tasks)).toContain(options);
    });

    test.each([
      ["", "If it requires TLS, add sslmode"],
      ["sslmode=disable", "If it requires TLS, add sslmode"],
      ["sslmode=require", "certificate that cannot be trusted"],
      ["sslmode=verify-full", "certificate that cannot be trusted"],
      // The certificate is for another host.
      ["sslmode=verify-full&sslrootcert=CA", "certificate that cannot be trusted"],
      ["sslmode=verify-full&sslrootcert=CA.missing", "cannot be read (ENOENT)"],
      ["uselibpqcompat=true&sslmode=verify-ca", "needs sslrootcert"],
    ])("%j is refused with its cause", async (options, cause) => {
      await expect(openWith(options)).rejects.toMatchObject(failure("store_misconfigured", cause));
    });

    test("on another host, its certificate is verified unasked", async () => {
      const url = asAnotherHost(server.url);
      await expect(open(url)).rejects.toMatchObject(failure("store_misconfigured", "cannot be trusted"));
      await expect(open(url)).rejects.toThrow("sslmode=disable");
      const trusting = `${url}?sslrootcert=${encodeURIComponent(certificate)}`;
      await expect(open(trusting.replace("db.example", "other.example"))).rejects.toThrow("another host");
      const { tasks } = await open(trusting);
      expect((await tasks.add({ title: "Private" })).task.title).toBe("Private");
    });
  },
);

test.skipIf(isMissing("PostgreSQL", findPostgresPrograms()))(
  "another host that offers no TLS is reached in plain text only on request",
  async () => {
    const server = await startOwnPostgres();
    onTestFinished(() => server.dispose());
    const url = asAnotherHost(server.url);
    for (const spelling of [url, `${server.url}?host=db.example`])
      await expect(open(spelling)).rejects.toMatchObject(failure("store_misconfigured", "sslmode=disable"));
    expect(await titlesOf((await open(`${url}?sslmode=disable`)).tasks)).toEqual([]);
    vi.stubEnv("PGSSLMODE", "disable");
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await titlesOf((await open(url)).tasks)).toEqual([]);
  },
);
