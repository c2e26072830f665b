import { groupBy } from "../../group-by.ts";
import { isWarning } from "../../text/failures.ts";
import { withoutTimes } from "../../text/signals.ts";
import { hasAnswerForm, reportsResult } from "./answers.ts";
import { isProgress } from "./chatter.ts";
import { type LogLine, shapeOf } from "./log-line.ts";
import { oddOnesIn } from "./odd-ones.ts";
import { readTestLines, type TestLine } from "./test-lines.ts";

const MAX_LABEL_CHARS = 40;
/** An access log gives its protocol and its times as plain decimals. */
const REQUEST_TIMES = /\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS) .*/;

/** Why a line may go. `routine` is one of many like lines, and the last two are in a CI job's log. */
export type Noise =
  TestLine | "progress" | "routine" | "repeated error" | "repeated detail" | "set-up" | "far from a failure";

/** What the call says about where an output comes from. */
export interface Origin {
  /** It reads a log that a service or a job wrote. */
  isLogRead: boolean;
  /** It runs a build, a test runner or a package manager. */
  isBuild: boolean;
  /** It only builds, tests or installs, so it is not run for a list of what it prints. */
  isOnlyWork: boolean;
  /** It asks for a report, a listing or some chosen lines, so only known chatter may go. */
  asksForLines: boolean;
}

export interface NoiseLimits {
  /** Lines of one sort are noise only when the output has this many, or half as many of known chatter. */
  minLines: number;
  /** A line is routine only with this many like it. */
  minFamily: number;
}

/** The noise in a log, and what the lines that stay must show of it. */
export interface FoundNoise {
  noise: Map<number, Noise>;
  /** An example of each family of routine lines, and its odd ones. */
  shown: Set<number>;
  /** The unusual value of a routine line, such as a status of 502. */
  unusual: Map<number, string>;
}

/** Finds the lines that are noise, among `candidates`. A line must earn that name: whatever is unsure stays. */
export function findNoise(
  lines: readonly LogLine[],
  candidates: readonly number[],
  origin: Origin,
  limits: NoiseLimits,
): FoundNoise {
  const found: FoundNoise = { noise: new Map(), shown: new Set(), unusual: new Map() };
  const messages = lines.map(({ message }) => message);
  const testLines = readTestLines(messages);
  const chatter = new Map<number, Noise>();
  for (const index of candidates) {
    const sort = testLines[index] ?? (isProgress(messages[index] ?? "") ? "progress" : undefined);
    if (sort) chatter.set(index, sort);
  }
  const counts = new Map(groupBy(chatter.values(), (sort) => sort).map((same) => [same[0], same.length]));
  const passed = (counts.get("passing test") ?? 0) + (counts.get("passing suite") ?? 0);
  for (const [index, sort] of chatter) {
    // The other lines of a test run go only with the many that pass.
    const count = sort === "progress" || sort === "skipped test" ? (counts.get(sort) ?? 0) : passed;
    if (count >= limits.minLines / 2) found.noise.set(index, sort);
  }
  if (origin.asksForLines) return found;

  const rest = candidates.filter((index) => !chatter.has(index));
  const logged = loggedFamilies(lines, rest, origin, limits);
  // Where a build's chatter is in words that we know, its other lines are something else.
  const isOnlyWork = origin.isOnlyWork && found.noise.size === 0;
  for (const family of [...logged, ...buildFamilies(lines, rest, { ...origin, isOnlyWork }, limits)]) {
    const odd = oddOnesIn(family, (index) => lines[index]?.text ?? "");
    for (const index of family) found.noise.set(index, "routine");
    for (const index of odd.shown) found.shown.add(index);
    for (const [index, value] of odd.unusual) found.unusual.set(index, value);
  }
  for (const [index, label] of labelsOf(logged, lines)) found.unusual.set(index, label);
  return found;
}

/** What sets a family's lines apart: a bad status, or its own words where it opens as the largest family does. */
function labelsOf(families: readonly number[][], lines: readonly LogLine[]): [number, string][] {
  const wordsOf = ([first = 0]: readonly number[]): string[] =>
    shapeOf(lines[first]?.message ?? "").split(" ");
  const usual = wordsOf(families.toSorted((a, b) => b.length - a.length)[0] ?? []);
  return families.flatMap((family) => {
    const words = wordsOf(family);
    const own = words[0] === usual[0] ? words.filter((word) => !usual.includes(word)) : [];
    const label = lines[family[0] ?? 0]?.badStatus ?? own.join(" ").slice(0, MAX_LABEL_CHARS).toWellFormed();
    return label ? family.map((index): [number, string] => [index, label]) : [];
  });
}

/** A logger's lines that come again and again, with other values. */
function loggedFamilies(
  lines: readonly LogLine[],
  indexes: readonly number[],
  { isLogRead }: Origin,
  limits: NoiseLimits,
): number[][] {
  const logged = indexes.filter((index) => {
    const line = lines[index];
    if (!line || hasAnswerForm(line.message)) return false;
    if (isLogRead) return line.isLogged || line.hasStamp;
    return line.isLogged && !isWarning(line.text) && !reportsResult(line.message.replace(REQUEST_TIMES, ""));
  });
  const families = groupBy(
    logged,
    (index) => `${lines[index]?.badStatus} ${shapeOf(lines[index]?.text ?? "")}`,
  ).filter((family) => family.length >= limits.minFamily);
  return families.reduce((sum, family) => sum + family.length, 0) >= limits.minLines ? families : [];
}

/**
 * A build's chatter in words that we do not know, such as `Bestanden Shop.CartTests [3 ms]`: a long block of lines
 * that open with one word. Only the largest is taken, and only if it is much the largest, since
 * another may be the failures. A target such as
 * `make stale` may be run for just such a list, so there the lines must give a time taken.
 */
function buildFamilies(
  lines: readonly LogLine[],
  indexes: readonly number[],
  origin: Origin,
  limits: NoiseLimits,
): number[][] {
  if (!origin.isBuild && !origin.isLogRead) return [];
  const openings = new Map<number, string>();
  for (const index of indexes) {
    const { message = "", isLogged = true, hasStamp = false } = lines[index] ?? {};
    const mayBeChatter = origin.isLogRead
      ? !hasStamp
      : origin.isOnlyWork || withoutTimes(message) !== message;
    if (!mayBeChatter) continue;
    const opening = /^\s*\p{L}{2,}(?= )/u.exec(message)?.[0];
    const isPlain = !isLogged && !isWarning(message) && !hasAnswerForm(message) && !reportsResult(message);
    if (opening && isPlain) openings.set(index, opening);
  }
  const [largest = [], second = []] = groupBy(openings.keys(), (index) => openings.get(index)).sort(
    (a, b) => b.length - a.length,
  );
  if (second.length > largest.length / 2) return [];
  const inBlock = largest.filter((index) => openings.get(index - 1) === openings.get(index));
  return inBlock.length >= Math.max(1.5 * limits.minLines, 0.8 * largest.length) ? [largest] : [];
}
