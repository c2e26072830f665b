import { packageBuild } from "../../tooling/config/tsup.ts";

export default packageBuild({
  entry: ["src/index.ts", "src/json.ts", "src/conformance.ts", "src/internal.ts"],
});
