/** One test of a conformance kit: `for (const { name, run } of cases) test(name, run)`. */
export interface ConformanceCase {
  /** What it proves. */
  name: string;
  /** Rejects if the implementation fails it. */
  run: () => Promise<void>;
}
