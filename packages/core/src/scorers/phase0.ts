import { type Entry, textOf } from "../conversation.ts";
import { memoize } from "../memoize.ts";
import type { Score, Scorer, StaleCandidate } from "./scorer.ts";

const KEEP = 5;
const ERROR_WORD = /\b(?:error|exception|traceback|failed|failure)\b/i;
/** From a slash, a tilde or a drive letter, or relative with a slash and an extension. A full stop at the end is taken too. */
const PATH = /(?<![\w.-])[\w.-]+(?:\/[\w.-]+)+\.[A-Za-z0-9]+\.?|[/~][\w./-]+|\b[A-Za-z]:[/\\][\w./\\-]+/g;
/** A path can only occur inside one of these runs. */
const PATH_RUN = /(?<![\w./\\~:-])[\w.:-]*[/~\\][\w./\\~:-]*/g;

const pathsOf = memoize((entry: Entry) => [...new Set(textOf(entry).match(PATH))]);
const runsOf = memoize((entry: Entry) => [...new Set(textOf(entry).match(PATH_RUN))].join(" "));
const hasErrorWord = memoize((entry: Entry) => ERROR_WORD.test(textOf(entry)));

/** The rules of gptme's Phase 0, as a baseline. The first that matches decides. */
export const phase0Scorer: Scorer = {
  name: "phase0",
  score(candidates, entries) {
    let length = 0;
    const ends = entries.map((entry) => (length += runsOf(entry).length + 1));
    const runs = entries.map(runsOf).join(" ");
    return candidates.map(({ index, result, age }: StaleCandidate): Score => {
      if (age < 3) return { score: KEEP, reason: "recent" };
      if (hasErrorWord(result)) return { score: KEEP, reason: "error word" };
      if (pathsOf(result).some((path) => runs.includes(path, ends[index])))
        return { score: KEEP, reason: "path named later" };
      return { score: -Math.min(0.15 * age, 2), reason: "old" };
    });
  },
};
