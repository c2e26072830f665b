import { packageBuild } from "./tsup.ts";

/** The binary with all its packages inside, but for the two that are loaded by path. The root package depends on those. */
export default packageBuild({
  entry: ["src/index.ts"],
  outDir: "bundle",
  noExternal: [/^(?!libsql$|gpt-tokenizer|pg-native$)/],
  external: ["libsql", "pg-native"],
  // write-file-atomic reads `__filename`, which an ES module lacks.
  shims: true,
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
