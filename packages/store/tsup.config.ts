import { packageBuild } from "../../tooling/config/tsup.ts";

export default packageBuild({ entry: ["src/index.ts", "src/internal.ts"] });
