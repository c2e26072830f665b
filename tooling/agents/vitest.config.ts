import { testRun } from "../config/vitest.ts";

export default testRun(["tooling/agents/*.test.ts"]);
