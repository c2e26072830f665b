import { testRun } from "./config/vitest.ts";

/** The runs that `npm test` leaves out, since they are long or need more than Node. */
export default testRun(["tooling/*/*.test.ts"]);
