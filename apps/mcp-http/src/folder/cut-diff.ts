import type { WireDiff, WirePatch } from "@taskloom/tools";

const [MOST_FILES, LONGEST_FILE, LONGEST_DIFF] = [300, 60_000, 500_000];

/** A diff by file. Each is cut apart, so that one generated file does not use up the room of those after it. */
export function cutDiff(diff: string): Pick<WireDiff, "files" | "cut" | "files_left_out"> {
  const patches = diff.split(/(?<=\n)(?=diff --git )/).filter(Boolean);
  const files: WirePatch[] = [];
  let room = LONGEST_DIFF;
  for (const whole of patches.slice(0, MOST_FILES)) {
    // With no room left, a file still has its header, which names it.
    const limit = Math.max(Math.min(LONGEST_FILE, room), whole.indexOf("\n@@") + 1 || whole.length);
    const patch = whole.length > limit ? whole.slice(0, whole.lastIndexOf("\n", limit) + 1) : whole;
    files.push(patch === whole ? { patch } : { patch, cut: true });
    room -= patch.length;
  }
  if (patches.length > files.length)
    return { files, cut: true, files_left_out: patches.length - files.length };
  return files.some(({ cut }) => cut) ? { files, cut: true } : { files };
}
