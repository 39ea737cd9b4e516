import type { Options } from "tsup";
import { ENTRY_URL } from "../../packages/config/src/launch/index.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];
type Esbuild = Parameters<Plugin["setup"]>[0]["esbuild"];

const EXPORTS = "__chunkExports";
const EXPORT_LIST = /^export \{([^}]*)\};$/m;

/** The top-level names that keep their first value. All are tried as constants, and esbuild warns of any that is not. */
async function constantsOf(source: string, esbuild: Esbuild): Promise<Set<string>> {
  const trial = source
    .replace(/^var ([\w$]+) = /gm, "const $1 = ")
    .replace(/^((?:async )?function\*?) ([\w$]+)\(/gm, "const $2 = $1 (");
  const names = new Set([...trial.matchAll(/^const ([\w$]+) = /gm)].map(([, name = ""]) => name));
  const { warnings } = await esbuild.transform(trial, { logOverride: { "assign-to-constant": "warning" } });
  for (const { id, text } of warnings)
    if (id === "assign-to-constant") names.delete(text.split('"')[1] ?? "");
  return names;
}

/** esbuild would put two getters before each export, and a call crosses between chunks hundreds of times. */
async function withPlainExports(source: string, esbuild: Esbuild): Promise<string> {
  const constants = await constantsOf(source, esbuild);
  return source.replace(EXPORT_LIST, (_list, names: string) => {
    const entries = names.split(",").map((entry) => {
      const [name = "", exported = name] = entry.trim().split(" as ");
      return constants.has(name) ? `${exported}: ${name}` : `get ${exported}() { return ${name}; }`;
    });
    return `${EXPORTS} = { __esModule: true, ${entries} };`;
  });
}

/** esbuild splits only ES modules into chunks, and V8's code can be saved only for scripts. */
export const asCommonJs: Plugin = {
  name: "as-commonjs",
  setup({ onEnd, esbuild }) {
    onEnd(async ({ outputFiles = [] }) => {
      for (const file of outputFiles) {
        const { code } = await esbuild.transform(await withPlainExports(file.text, esbuild), {
          format: "cjs",
          supported: { "dynamic-import": false },
          define: { "import.meta.url": ENTRY_URL, [EXPORTS]: "module.exports" },
        });
        file.contents = Buffer.from(code);
      }
    });
  },
};
