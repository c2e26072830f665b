import { groupBy } from "../../group-by.ts";

/** Lines need this many like them before any is called routine. */
const MIN_ROUTINE = 4;
const MIN_OUTLIER_SAMPLE = 20;
const MAX_OUTLIERS = 5;
const NUMBER = /(?<![\w.])-?\d+(?:\.\d+)?|(?<=[a-z][=:])\d+/gi;

/** A template with its names blanked as well: paths, quoted texts, and words that hold a digit or a separator. */
function loosened(template: string): string {
  return template
    .replace(/"[^"]*"|'[^']*'|\([^()]*\)/g, "#")
    .split(" ")
    .map((word) => (/[#/\\]|\w[_.:@-]+\w/.test(word) ? "#" : word))
    .join(" ")
    .replace(/#(?: #)+/g, "#");
}

/** Lines that report one more step of the same work, whatever they name. */
const STEP =
  /^\s*(?:[✓✔√]|ok\b|PASS\b|--- PASS|=== (?:RUN|PAUSE|CONT)|(?:Compiling|Checking|Download(?:ing|ed)|Installing|Collecting|Fetching|Unpacking|Setting up|Selecting|Preparing|Requirement already)\b)|\bPASSED\b|\.\.\. ok$/u;

/** Sorts a log's lines into groups of like lines, each a list of indexes. */
export function groupLikeLines(texts: readonly string[], templates: readonly string[]): number[][] {
  const loose = new Map([...new Set(templates)].map((template) => [template, loosened(template)]));
  return groupBy(
    texts.keys(),
    (index) => STEP.exec(texts[index]?.slice(0, 500) ?? "")?.[0].trim() ?? loose.get(templates[index] ?? ""),
  );
}

export function isRoutine(group: readonly number[]): boolean {
  return group.length >= MIN_ROUTINE;
}

/** The lines of a group that stand apart from the rest, by their wording or by one of their numbers. */
export function oddOnesIn(
  group: readonly number[],
  texts: readonly string[],
  templates: readonly string[],
): number[] {
  if (group.length < MIN_OUTLIER_SAMPLE) return [];
  const byTemplate = groupBy(group, (index) => templates[index]);
  const rare = byTemplate.filter((like) => like.length <= 2).flat();
  const outliers = byTemplate.flatMap((like) => numericOutliers(like, texts));
  return [
    ...(rare.length <= Math.min(MAX_OUTLIERS, group.length / MIN_OUTLIER_SAMPLE) ? rare : []),
    ...outliers,
  ];
}

function numericOutliers(like: readonly number[], texts: readonly string[]): number[] {
  if (like.length < MIN_OUTLIER_SAMPLE) return [];
  const rows = like.map((index) => ((texts[index] ?? "").slice(0, 300).match(NUMBER) ?? []).map(Number));
  return (rows[0] ?? []).flatMap((_, column) => {
    const values = rows.map((row) => row[column] ?? Number.NaN);
    const isOutlier = outlierTest(values.filter((value) => !Number.isNaN(value)));
    return like.filter((_, row) => isOutlier(values[row] ?? Number.NaN)).slice(0, MAX_OUTLIERS);
  });
}

/** A value is an outlier if it lies further from the bulk than the bulk is wide. */
function outlierTest(values: number[]): (value: number) => boolean {
  const sorted = Float64Array.from(values).sort();
  const spare = Math.min(MAX_OUTLIERS, Math.floor(sorted.length / MIN_OUTLIER_SAMPLE));
  const [low = 0, high = 0] = [sorted[spare], sorted[sorted.length - 1 - spare]];
  const margin = high - low;
  return (value) => value > high + margin || value < low - margin;
}
