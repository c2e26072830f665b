import { readFile } from "node:fs/promises";
import { packageBuild } from "../../tooling/config/tsup.ts";

export default packageBuild({
  entry: ["src/index.ts", "src/internal.ts", "src/commands.ts"],
  esbuildPlugins: [
    {
      // The agents' plugins are embedded as text, so that no install depends on a file beside the code.
      name: "raw",
      setup(build) {
        build.onLoad({ filter: /\.js$/ }, async ({ path, suffix }) =>
          suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
        );
      },
    },
  ],
});
