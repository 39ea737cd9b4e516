import type { Options } from "tsup";

const shared: Options = {
  format: "esm",
  target: "node20.19",
  clean: true,
  // `node:sqlite` has no name without the prefix.
  removeNodeProtocol: false,
};

/** A published library: its dependencies stay external, and it ships types. */
export function libraryBuild(entry: Record<string, string>): Options {
  // tsup would read `paths` from the package's folder, miss the sources, and race the other packages' builds for types.
  return { ...shared, entry, dts: { compilerOptions: { baseUrl: "../.." } } };
}

/**
 * Each MCP SDK imports ajv for a default validator that we replace, and loading it took a tenth of start-up. An SDK
 * that renames the file would bring it back unnoticed, so the build fails if ajv is in the bundle.
 */
export const withoutAjv: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "without-ajv",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onLoad({ filter: /@modelcontextprotocol[\\/]sdk[\\/].*[\\/]ajv-provider\.js$/ }, () => ({
      contents: "export const AjvJsonSchemaValidator = undefined;",
    }));
    // This file picks the default validator, from a chunk whose export names change with each release. Its import of
    // `node:process` goes too: that reads `process.title`, which aborts Node on Windows in a console with no title.
    build.onLoad({ filter: /@modelcontextprotocol[\\/]server[\\/]dist[\\/]shimsNode\.mjs$/ }, () => ({
      contents:
        "export const DefaultJsonSchemaValidator = undefined; export const process = globalThis.process;",
    }));
    build.onEnd(({ metafile }) => {
      const ajv = Object.keys(metafile?.inputs ?? {}).find((path) =>
        /node_modules\/(ajv\/|.*\/ajvProvider)/.test(path),
      );
      if (ajv)
        return {
          errors: [
            {
              text: `${ajv} is in the bundle. Update the stubs in tooling/build/presets.ts to match the SDK.`,
            },
          ],
        };
    });
  },
};

/**
 * For an app that serves no runs. The bundler makes a chunk of each `import()` that it reads, also in code that is never
 * used, and the runs' would bring the model's SDK.
 */
export const withoutRuns: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "without-runs",
  setup(build) {
    build.onLoad({ filter: /agent[\\/]src[\\/]work[\\/]runs[\\/]/ }, () => ({
      contents: "export let createRunTools, RUN_TOOL_DESCRIPTIONS, runWorker;",
    }));
  },
};

/** An app: all but its `dependencies` is bundled, which halves start-up. */
export function appBuild(entry: Record<string, string>, plugins: Options["esbuildPlugins"] = []): Options {
  return {
    ...shared,
    entry,
    esbuildPlugins: [withoutAjv, ...plugins],
    // Bundled CommonJS dependencies call `require`, which an ES module lacks.
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
  };
}
