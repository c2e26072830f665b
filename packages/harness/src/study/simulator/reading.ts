import { TOPICS } from "../fixtures/topics.ts";

/** A line of evidence, with the label that a reader would cite it by. */
interface Labelled {
  source: string;
  text: string;
}

/** Reads `file:line: text`, and the same grouped under the file's name. */
function labelledLines(context: string): Labelled[] {
  let heading = "";
  return context.split("\n").flatMap((line) => {
    if (/^\S+\.\w+$/.test(line)) heading = line;
    const [, file = heading, number, text = ""] = /^(?:(\S+\.\w+):)?(\d+): ?(.*)$/.exec(line) ?? [];
    return number === undefined ? [] : { source: `${file}:${number}`, text };
  });
}

/** Answers a question from the context alone. It knows how each fact is worded, and no value. */
export function lookUp(question: string, context: string): { value: string | number; source: string } | null {
  const [, head = "", tail = ""] =
    Object.values(TOPICS)
      .flatMap(({ facts }) => facts)
      .find(([asked]) => asked === question) ?? [];
  const lines = labelledLines(context);
  const wording = new RegExp(`^${head} ${tail.replace("#", "(\\S+)")}$`);
  for (const [i, { source, text }] of lines.entries()) {
    const before = lines[i - 1];
    const isAdjacent = before?.source === source.replace(/\d+$/, (number) => String(Number(number) - 1));
    const value = (wording.exec(text) ?? (isAdjacent ? wording.exec(`${before.text} ${text}`) : null))?.[1];
    if (value !== undefined) return { value: /^\d+$/.test(value) ? Number(value) : value, source };
  }
  return null;
}

/** The indexes of the lines that stand out: those whose wording, numbers aside, occurs only once. */
export function unusualLines(lines: readonly string[]): number[] {
  const wordings = lines.map((line) => line.replace(/\d+/g, ""));
  const counts = new Map<string, number>();
  for (const wording of wordings) counts.set(wording, (counts.get(wording) ?? 0) + 1);
  return [...lines.keys()].filter((i) => lines[i] !== "" && counts.get(wordings[i] ?? "") === 1);
}
