import { isPassingTest } from "../../text/failures.ts";
import { type GutterLine, splitGutters } from "../../text/gutters.ts";

/** ` (12 ms)`, ` 0.01s`, ` [ 45%]` */
const TIMING = /\s[([]?(?:\d+(?:\.\d+)? ?m?s| *\d+%)[)\]]?$/;

/** A line as pointers compare it. */
export interface ComparableLine extends GutterLine {
  /** What a passing test's line says of its time. That differs in every run, and is not compared. */
  timing?: string;
}

export function comparableLines(lines: readonly string[]): ComparableLine[] {
  return splitGutters(lines).map((line) => {
    const timing =
      line.gutter === "" && isPassingTest(line.content)
        ? TIMING.exec(line.content.slice(-30))?.[0]
        : undefined;
    return timing ? { ...line, content: line.content.slice(0, -timing.length), timing } : line;
  });
}
