import fs from "node:fs";
import { join } from "node:path";
import { fillDraft, replaceFile, replaceFileSync } from "@taskloom/system";
import { useSandbox } from "@taskloom/test-support";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";

const onPosix = test.skipIf(process.platform === "win32");
const modeOf = (path) => fs.statSync(path).mode & 0o777;
const failure = (code) => Object.assign(new Error(code), { code });

function useFile() {
  const { dir } = useSandbox();
  const path = join(dir, "file");
  fs.writeFileSync(path, "old");
  return { dir, path, read: () => fs.readFileSync(path, "utf8"), names: () => fs.readdirSync(dir) };
}

afterEach(() => vi.restoreAllMocks());

describe.each([
  ["replaceFile", replaceFile],
  ["replaceFileSync", async (...args: Parameters<typeof replaceFileSync>) => replaceFileSync(...args)],
])("%s", (_name, replace) => {
  onPosix("keeps a file's mode and the links to it, and makes a new one private", async () => {
    const { dir, path, read, names } = useFile();
    fs.chmodSync(path, 0o664);
    fs.symlinkSync("file", join(dir, "link"));
    fs.symlinkSync("new/deeper/file", join(dir, "dangling"));
    for (const name of ["link", "dangling"]) await replace(join(dir, name), "né");
    expect([read(), modeOf(path)]).toEqual(["né", 0o664]);
    expect(modeOf(join(dir, "new/deeper/file"))).toBe(0o600);
    expect(names()).toEqual(["dangling", "file", "link", "new"]);
  });

  onPosix("syncs the draft before the rename, and the folder after it", async () => {
    const { path, read } = useFile();
    const synced = [];
    const note = (descriptor) => synced.push([fs.fstatSync(descriptor).isDirectory(), read()]);
    vi.spyOn(fs, "fsyncSync").mockImplementation(note);
    vi.spyOn(fs, "fsync").mockImplementation((descriptor, done) => [note(descriptor), done(null)]);
    await replace(path, "new");
    expect(synced).toEqual([
      [false, "old"],
      [true, "new"],
    ]);
  });

  test("waits for a busy file on Windows alone, and leaves no draft when it gives up", async () => {
    const { path, read, names } = useFile();
    const { platform } = process;
    const setPlatform = (value) => void Object.defineProperty(process, "platform", { value });
    onTestFinished(() => setPlatform(platform));
    const busyOnce = () =>
      vi.spyOn(fs, "renameSync").mockImplementationOnce(() => {
        throw failure("EBUSY");
      });
    setPlatform("linux");
    busyOnce();
    await expect(replace(path, "new")).rejects.toThrow("EBUSY");
    expect([read(), names()]).toEqual(["old", ["file"]]);
    setPlatform("win32");
    busyOnce();
    await replace(path, "new");
    expect([read(), names()]).toEqual(["new", ["file"]]);
  });
});

test("writes piece by piece, and keeps the old file if the pieces end in an error", async () => {
  const { path, read, names } = useFile();
  async function* pieces(fails) {
    yield* ["a", Buffer.from("b")];
    if (fails) throw failure("ENOSPC");
  }
  await expect(replaceFile(path, pieces(true))).rejects.toThrow("ENOSPC");
  expect([read(), names()]).toEqual(["old", ["file"]]);
  await replaceFile(path, pieces(false));
  expect(read()).toBe("ab");
});

test("a draft that someone has removed is not made again", async () => {
  const { path, read } = useFile();
  await expect(fillDraft(`${path}.lock`, path, "new")).rejects.toMatchObject({ code: "ENOENT" });
  expect(read()).toBe("old");
});
