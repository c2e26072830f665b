import { REMINDER } from "../agents/claude-code.ts";
import type { OutputKind } from "../records/receipt.ts";
import { isNotice, SEEN_CHARS } from "./notices.ts";
import { withoutStamp } from "./stamps.ts";

/** Lines that report a failure wherever they stand, even between the lines of a source file. */
const CERTAIN_FAILURE =
  /^(?:(?:error|fatal|panic)(?:\[\w+\])?: |\s*--- FAIL|FAIL(?:ED)?[ \t:]|not ok |Traceback \(|[\w.]*(?:Error|Exception): |[\w./-]+: .*(?:No such file|Permission denied|not found))/;

const FAILED_TEST = /^\s*(?:[✗✘✕✖×❌●]|\d+\) \S|_{3,} .+ _{3,}$|---- .+ ----$|E {2,}\S)|\bFAIL(?:ED|URE)?\b/u;
const TEST_NAME = /^\s*(?:[✗✘✕✖×❌●]|\d+\) |not ok |(?:--- )?FAIL)/u;
const ERROR_WORD =
  /(?<![\w/.=-])(?:errors?|err!|exception|traceback|panic(?:ked)?|fatal|critical|fail(?:s|ed|ing|ures?)?|denied|refused|not found|no such|cannot|can't|could not|couldn't|unable to|timed out|segmentation fault|aborted|killed|crashed|undefined reference|out of memory|exit(?:ed|ing)?(?: with)? (?:code|status):? [1-9]\d*)(?![\w/-]|\.\w)|level=(?:error|fatal)|错误|失败|エラー|失敗|ошибка/i;
const ERROR_NAME =
  /\b[A-Z]\w{0,60}(?:Error|Exception)(?::|$)|\bE(?:NOENT|ACCES|PERM|CONN[A-Z]+|TIMEDOUT|ADDRINUSE|LIFECYCLE)\b|\bERR(?:_[A-Z]|\b)|\bSIG(?:SEGV|ABRT|KILL)\b/;
const PASSED =
  /^\s*(?:[✓✔√]|ok\b|PASS\b|--- (?:PASS|SKIP)|=== (?:RUN|PAUSE|CONT)|(?:PASSED|SKIPPED|XFAIL)\b)|\b(?:PASSED|SKIPPED|XFAIL)\b|\.\.\. (?:ok|ignored)\b/u;
const NO_FAILURES = /\b(?:0|no) (?:errors?|fail\w*)|\b(?:errors?|fail\w*)[:=] ?0\b/gi;
const WARNING = /(?<![\w/.-])(?:warn(?:ing)?s?|deprecated)(?![\w/-])|[a-z]Warning:|⚠/i;
const VOLATILE = /\d\d:\d\d:\d\d(?:[.,]\d+)?|[([] ?\d+(?:\.\d+)? ?[mµn]?s[)\]]|\[ *\d+%\]|^#\d+ \d+\.\d+ /g;
/** In a test's name, a duration may be all that tells it from the next. */
const DURATION = /(?<![\w.])\d+(?:\.\d+)? ?[mµn]?s\b/g;
/** Compilers and linters need no error word: `a.go:3:5: undefined: x`, `F821 Undefined name`. */
const DIAGNOSTIC = /^[^\s:]+\.\w+:\d+:\d+:? (?!note\b|info\b)|^[A-Z]{1,4}\d{3,4} [A-Z`[]/;
/** A diagnostic whose file is named once, above it. */
const UNDER_HEADING = /^\s+\d+:\d+\s/;

/** Whether a line of a log, without its stamp, names an error or a failing test. */
export function isFailure(line: string): boolean {
  const text = line.slice(0, SEEN_CHARS);
  if (CERTAIN_FAILURE.test(text)) return true;
  if (DIAGNOSTIC.test(text) && !WARNING.test(text)) return true;
  if (FAILED_TEST.test(text)) return FAILED_TEST.test(text.replace(NO_FAILURES, ""));
  if (ERROR_NAME.test(text)) return !PASSED.test(text);
  return ERROR_WORD.test(text) && !PASSED.test(text) && ERROR_WORD.test(text.replace(NO_FAILURES, ""));
}

export function isWarning(line: string): boolean {
  const text = line.slice(0, SEEN_CHARS);
  return WARNING.test(text) && !PASSED.test(text);
}

/** The lines of an output that no method may remove, and those that only repeat one of them. */
export interface Signals {
  /** Indexes of the client's notices, and of the first of each distinct failure. */
  essential: number[];
  /** Indexes of failures that differ from an earlier one only in times and durations. */
  repeats: Set<number>;
}

export function findSignals(lines: readonly string[], kind: OutputKind): Signals {
  const signals: Signals = { essential: [], repeats: new Set() };
  const seen = new Set<string>();
  let inReminder = false;
  let heading = -1;
  lines.forEach((line, index) => {
    const text = withoutStamp(line).trimEnd();
    if (/^\S/.test(text)) heading = index;
    if (inReminder || isNotice(text)) {
      inReminder = (inReminder || text === REMINDER.open) && !text.endsWith(REMINDER.close);
      signals.essential.push(index);
    } else if (kind === "log" ? isFailure(text) : CERTAIN_FAILURE.test(text.slice(0, SEEN_CHARS))) {
      const isHeaded = heading >= 0 && UNDER_HEADING.test(text);
      if (isHeaded && (signals.essential.at(-1) ?? -1) < heading) signals.essential.push(heading);
      const steady = text.replace(VOLATILE, "").trim();
      const key = `${isHeaded ? heading : ""} ${TEST_NAME.test(text) ? steady : steady.replace(DURATION, "")}`;
      if (seen.has(key)) signals.repeats.add(index);
      else signals.essential.push(index);
      seen.add(key);
    }
  });
  return signals;
}
