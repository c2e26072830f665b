import { isPassingTest, isWarning, SKIPPED_TESTS, STARTED_TESTS } from "../../text/failures.ts";
import { indentOf } from "../../text/headings.ts";
import { anyOf, type Patterns } from "../../text/patterns.ts";
import { withoutTimes } from "../../text/signals.ts";

/** Lines that pass a whole file or package, and so must not be counted as one test. */
export const PASSED_SUITES: Patterns = {
  jest: { pattern: /^\s*PASS +(?:\S+ +)?\S+\.[cm]?[jt]sx?\b/, example: "PASS src/cart.test.js" },
  vitest: { pattern: /^\s*✓ .*\(\d+ tests?\b/, example: " ✓ src/cart.test.ts (12 tests) 4ms" },
  go: { pattern: /^ok +\t/, example: "ok  \texample.com/shop\t0.01s" },
};

/** What a runner prints around each test, whatever its result. */
export const TEST_FRAMES: Patterns = {
  tapDetails: {
    pattern: /^ +(?:---|\.\.\.|duration_ms: [\d.]+|type: '(?:test|suite)'|1\.\.\d+)$/,
    example: "  duration_ms: 0.09",
  },
  nodeSuite: { pattern: /^\s*▶ /, example: "▶ cart" },
};

const IS_SUITE = anyOf([PASSED_SUITES]);
const IS_FRAME = anyOf([STARTED_TESTS, TEST_FRAMES]);
const IS_SKIP = anyOf([SKIPPED_TESTS]);
/** `?    example.com/shop [no test files]` */
const UNTESTED = /^\?\s.*\[no test files\]$/;
/** `    1..15`, which ends the tests inside a TAP suite. */
const NESTED_PLAN = /^ +1\.\.\d+$/;
/** `coverage: 61.0%`, `812 ns/op`, `1,204 ops/sec`: a line that measures something is an answer, even if it starts with `ok`. */
const MEASURES = /\bcover\w*:? +\d|\/(?:op|iter)\b|\bops\/s/;
/** `| cart | PASSED | 12 |`, `{"name": "cart", "note": "it PASSED twice"}` */
const ROW_OF_DATA = /^\s*(?:[|│┃]|\{\s*")|\s[|│┃]\s.*\s[|│┃]\s/;

export type TestLine = "passing test" | "passing suite" | "skipped test" | "untested package" | "test frame";

/** What each message is in a test runner's report, if it is a line that reports no failure. */
export function readTestLines(messages: readonly string[]): (TestLine | undefined)[] {
  // Node opens a suite with `▶ cart`, and closes it with `✔ cart (2ms)`.
  const openSuites = new Set<string>();
  const sorts = messages.map((message, index): TestLine | undefined => {
    if (ROW_OF_DATA.test(message)) return undefined;
    if (message.includes("▶ ")) openSuites.add(message.replace("▶", "✔"));
    if (IS_FRAME.test(message)) return "test frame";
    if (IS_SKIP.test(message)) return "skipped test";
    if (UNTESTED.test(message)) return "untested package";
    if (!isPassingTest(message) || MEASURES.test(message)) return undefined;
    const isSuite =
      IS_SUITE.test(message) ||
      NESTED_PLAN.test(messages[index - 1] ?? "") ||
      openSuites.delete(withoutTimes(message).trimEnd());
    return isSuite ? "passing suite" : "passing test";
  });
  // From the end, since suites nest.
  for (let index = messages.length - 2; index >= 0; index--) {
    const opensTests = sorts[index + 1] === "passing test" || sorts[index + 1] === "test frame";
    if (opensTests && isSuiteHeading(messages[index] ?? "", messages[index + 1] ?? ""))
      sorts[index] ??= "test frame";
  }
  return sorts;
}

/** A suite's name is indented, one step less than its tests. What a test prints is not indented. */
function isSuiteHeading(message: string, next: string): boolean {
  const indent = indentOf(message);
  return indent > 0 && indentOf(next) === indent + 2 && !isWarning(message);
}
