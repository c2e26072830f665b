import { testRun } from "../config/vitest.ts";

/** Core's own tests must notice a change to core. */
export default testRun(["packages/core/{src,test}/**/*.test.ts"]);
