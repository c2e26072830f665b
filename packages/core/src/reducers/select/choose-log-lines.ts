import { dataRows, templateOf } from "../../text/shapes.ts";
import { isWarning, type Signals } from "../../text/signals.ts";
import { withoutStamp } from "../../text/stamps.ts";
import { groupLikeLines, isRoutine, oddOnesIn } from "./log-groups.ts";

export interface LogLimits {
  head: number;
  tail: number;
  /** Lines kept before and after a failure. */
  before: number;
  after: number;
  /** Warnings of one form that are all shown. Past this, a few are and the rest are counted. */
  likeWarnings: number;
  /** Characters to spend on failures' context, and again on rare lines. */
  budgetChars: number;
  keepsData: boolean;
}

const SECTION_START = /^(?:##\[group\]|::group::|section_start:|travis_fold:start)/;
const SECTION_END = /^(?:##\[endgroup\]|::endgroup::|section_end:|travis_fold:end)/;
const VERDICT = /^(?:##\[error\]|::error\b|ERROR: Job failed)/;
const CODE_LOCATION = /[\w/-]\.[a-z]{1,5}(?::\d+|", line \d+|\(\d+,\d+\))/;
/** How far a failure's details may run: a stack, a diff, a code frame. */
const DETAIL_LINES = 40;
const NEIGHBOURS = 5;

/**
 * Chooses a log's lines from the text alone: failures with their context, warnings, rare lines, outliers,
 * head and tail. It knows no command, and adds no verdict.
 */
export function chooseLogLines(lines: readonly string[], signals: Signals, limits: LogLimits): Set<number> {
  const texts = lines.map((line) => withoutStamp(line).trimEnd());
  const templates = texts.map(templateOf);
  const groups = groupLikeLines(texts, templates);
  const routine = new Set(groups.filter(isRoutine).flat());
  const collapsed = collapsedLines(texts);
  const keep = new Set(signals.essential);
  const add = (indexes: Iterable<number>): void => {
    for (const index of indexes) keep.add(index);
  };
  /** Adds lines, most wanted first, while the budget lasts. */
  const spend = (indexes: Iterable<number>, budget: number): void => {
    let left = budget;
    for (const index of indexes) {
      const cost = (texts[index]?.length ?? 0) + 1;
      if (keep.has(index) || signals.repeats.has(index) || cost > left) continue;
      keep.add(index);
      left -= cost;
    }
  };

  if (limits.keepsData) add([...dataRows(texts)].filter((index) => !collapsed.has(index)));
  const end = texts.findLastIndex((text) => text !== "") + 1;
  spend([...range(0, limits.head), ...range(end - limits.tail, end).reverse()], limits.budgetChars);
  add(range(end, texts.length));

  const failures = byUrgency(signals.essential, texts);
  spend(sectionsAbove(failures, texts), limits.budgetChars / 4);
  spend(
    failures.flatMap((at) => range(at - limits.before, at + limits.after + 1)),
    limits.budgetChars,
  );
  spend(
    failures.flatMap((at) => detailsOf(at, texts, routine)),
    limits.budgetChars,
  );

  const warnings = groups.flatMap((group) => {
    const like = group.filter((index) => isWarning(texts[index] ?? ""));
    return like.length <= limits.likeWarnings ? like : like.slice(0, 2);
  });
  spend(warnings, limits.budgetChars / 2);
  spend(
    groups.flatMap((group) => oddOnesIn(group, texts, templates)),
    limits.budgetChars / 2,
  );

  const rare = range(0, end).filter((index) => !routine.has(index) && !collapsed.has(index));
  const isAlone = (at: number): boolean =>
    range(at - NEIGHBOURS, at + NEIGHBOURS + 1).filter((index) => routine.has(index)).length >
    NEIGHBOURS * 1.5;
  spend(rare.filter(isAlone), limits.budgetChars);
  // A log that its runner split into sections is mostly set-up. Elsewhere, any line may be what the agent wanted.
  if (collapsed.size === 0 || failures.length === 0) {
    const examples = groups.filter(isRoutine).map(([first = 0]) => first);
    spend([...rare.reverse(), ...examples], limits.budgetChars * 2);
  }
  return keep;
}

function range(start: number, end: number): number[] {
  const first = Math.max(0, start);
  return Array.from({ length: Math.max(0, end - first) }, (_, i) => first + i);
}

/** The last failure first. What follows the runner's own last verdict is only its cleaning up, and comes after the rest. */
function byUrgency(failures: readonly number[], texts: readonly string[]): number[] {
  const latestFirst = failures.toReversed();
  const verdict = Math.max(
    0,
    latestFirst.findIndex((at) => VERDICT.test(texts[at] ?? "")),
  );
  return [...latestFirst.slice(verdict), ...latestFirst.slice(0, verdict)];
}

/** The heading above each failure, which says what was being run. */
function sectionsAbove(failures: readonly number[], texts: readonly string[]): number[] {
  let latest: number | undefined;
  const headings = texts.map((text, index) => (latest = SECTION_START.test(text) ? index : latest));
  return failures.flatMap((at) => headings[at] ?? []);
}

/** Lines that the log itself marks as folded away. */
function collapsedLines(texts: readonly string[]): Set<number> {
  const collapsed = new Set<number>();
  let start: number | undefined;
  texts.forEach((text, index) => {
    if (SECTION_START.test(text)) start = index + 1;
    if (!SECTION_END.test(text) || start === undefined) return;
    for (const inside of range(start, index + 1)) collapsed.add(inside);
    start = undefined;
  });
  return collapsed;
}

/** The indented lines after a failure, and the places in code that are named around it. */
function detailsOf(at: number, texts: readonly string[], routine: ReadonlySet<number>): number[] {
  const indentOf = (index: number): number => texts[index]?.search(/\S|$/) ?? 0;
  const below = range(at + 1, at + DETAIL_LINES);
  const blockEnd = below.findIndex((index) => texts[index] !== "" && indentOf(index) <= indentOf(at));
  const nearby = range(at - NEIGHBOURS * 2, at + NEIGHBOURS * 2).filter(
    (index) => CODE_LOCATION.test(texts[index]?.slice(0, 300) ?? "") || !routine.has(index),
  );
  return [...below.slice(0, blockEnd < 0 ? undefined : blockEnd), ...nearby];
}
