import { groupBy } from "../../group-by.ts";
import { isWarning } from "../../text/failures.ts";
import { hasAnswerForm, reportsResult } from "./answers.ts";
import { type Chatter, chatterOf } from "./chatter.ts";
import { type LogLine, shapeOf } from "./log-line.ts";
import { oddOnesIn } from "./odd-ones.ts";

/** An access log gives its protocol and its times as plain decimals. */
const REQUEST_TIMES = /\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS) .*/;

/** Why a line may go. `routine` is one of many like lines, and the last two are in a CI job's log. */
export type Noise =
  Chatter | "routine" | "repeated error" | "repeated detail" | "set-up" | "far from a failure";

/** What the call says about where an output comes from. */
export interface Origin {
  /** It reads a log that a service or a job wrote. */
  isLogRead: boolean;
  /** It runs a build, a test runner or a package manager. */
  isBuild: boolean;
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
  const chatter = new Map(candidates.map((index) => [index, chatterOf(lines[index]?.message ?? "")]));
  const counts = new Map(groupBy(chatter.values(), (sort) => sort).map((same) => [same[0], same.length]));
  for (const [index, sort] of chatter) {
    // The line that starts a test goes only with the many that pass.
    const count = counts.get(sort === "test start" ? "passing test" : sort) ?? 0;
    if (sort && count >= limits.minLines / 2) found.noise.set(index, sort);
  }
  if (origin.asksForLines) return found;

  const rest = candidates.filter((index) => chatter.get(index) === undefined);
  const families = [
    ...loggedFamilies(lines, rest, origin, limits),
    ...buildFamilies(lines, rest, origin, limits),
  ];
  for (const family of families) {
    const odd = oddOnesIn(family, (index) => lines[index]?.text ?? "");
    for (const index of family) found.noise.set(index, "routine");
    for (const index of odd.shown) found.shown.add(index);
    for (const [index, value] of odd.unusual) found.unusual.set(index, value);
  }
  return found;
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
  const families = groupBy(logged, (index) => shapeOf(lines[index]?.text ?? "")).filter(
    (family) => family.length >= limits.minFamily,
  );
  return families.reduce((sum, family) => sum + family.length, 0) >= limits.minLines ? families : [];
}

/**
 * A build's chatter in words that we do not know, such as `Bestanden Shop.CartTests [3 ms]`: a long block of lines
 * that open with one word. Only the largest is taken, since a second may be the failures.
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
    const { message = "", isLogged = true } = lines[index] ?? {};
    const opening = /^\s*\p{L}{2,}(?= )/u.exec(message)?.[0];
    const isPlain = !isLogged && !isWarning(message) && !hasAnswerForm(message) && !reportsResult(message);
    if (opening && isPlain) openings.set(index, opening);
  }
  const [largest = []] = groupBy(openings.keys(), (index) => openings.get(index)).sort(
    (a, b) => b.length - a.length,
  );
  const inBlock = largest.filter((index) => openings.get(index - 1) === openings.get(index));
  return inBlock.length >= Math.max(1.5 * limits.minLines, 0.8 * largest.length) ? [largest] : [];
}
