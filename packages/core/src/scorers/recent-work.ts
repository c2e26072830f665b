import { type CallFacts, describeCall, sharePath } from "../calls/describe-call.ts";
import { type Entry, type ToolResult, textOf } from "../conversation.ts";
import { isFromUser } from "../current-task.ts";
import type { Score, Scorer } from "./scorer.ts";
import { supersededScorer } from "./superseded.ts";

/** The recent work is this many messages, the user's new one among them. */
const RECENT_MESSAGES = 6;
/** `router.ts`, `src/go.mod` */
const FILE_NAME = /(?<![\w./-])[\w./-]{1,200}\.[A-Za-z]\w{0,7}\b/g;

/** The files in the user's words and in the model's calls. A closing summary names every file, so it does not count. */
function filesNamedIn(entries: readonly Entry[]): Pick<CallFacts, "paths"> {
  const paths = entries.flatMap((entry) => {
    if (entry.kind === "call") return describeCall(entry.call).paths;
    return isFromUser(entry) ? (textOf(entry).match(FILE_NAME) ?? []) : [];
  });
  return { paths };
}

/** Whether a result shows the text of one of `files`. */
function showsAny({ call }: ToolResult, files: Pick<CallFacts, "paths">): boolean {
  const facts = call && describeCall(call);
  const showsText = facts?.actions.some(
    (action) => action === "read" || action === "edit" || action === "diff",
  );
  return facts !== undefined && showsText === true && sharePath(facts, files);
}

/** The sweep's scorer. It keeps the last few outputs, and the latest view of each file that the new turn or the recent work names. */
export const recentWorkScorer: Scorer = {
  name: "recent-work",
  async score(candidates, entries) {
    const replaced = await supersededScorer.score(candidates, entries);
    const workStart = candidates.findLast(({ age }) => age >= RECENT_MESSAGES)?.index ?? 0;
    const named = filesNamedIn(entries.slice(workStart));
    return candidates.map(({ result, age }, i): Score => {
      if (age < RECENT_MESSAGES) return { score: 5, reason: "recent" };
      if (replaced[i]?.score === 0) return replaced[i];
      return showsAny(result, named)
        ? { score: 5, reason: "the recent work names its file" }
        : { score: 0, reason: "nothing recent names it" };
    });
  },
};
