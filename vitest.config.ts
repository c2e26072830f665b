import { testRun } from "./tooling/config/vitest.ts";

export default testRun(["{packages,apps}/*/{src,test}/**/*.test.ts"]);
