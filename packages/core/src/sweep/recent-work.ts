import { describeCall } from "../calls/describe-call.ts";
import { type Entry, type ToolResult, textOf } from "../conversation.ts";
import { isFromUser } from "../current-task.ts";
import type { Score, Scorer } from "../stale/scorer.ts";
import { supersededScorer } from "../stale/superseded.ts";

/** The recent work is this many messages, the user's new one among them. */
const RECENT_MESSAGES = 6;
/** `router.ts`, `go.mod` */
const FILE_NAME = /\b[\w-]{2,80}\.[A-Za-z]\w{0,7}\b/g;

/** The file names in the user's words and in the model's calls. A closing summary names every file, so it does not count. */
function filesNamedIn(entries: readonly Entry[]): Set<string> {
  const asked = entries.filter((entry) => entry.kind === "call" || isFromUser(entry));
  const texts = asked.flatMap((entry) =>
    entry.kind === "call" ? describeCall(entry.call).paths : textOf(entry),
  );
  return new Set(texts.flatMap((text) => text.match(FILE_NAME) ?? []));
}

/** The names of the files whose text a result shows. */
function filesShownBy({ call }: ToolResult): string[] {
  const facts = call && describeCall(call);
  const showsFiles = facts?.actions.some(
    (action) => action === "read" || action === "edit" || action === "diff",
  );
  return facts && showsFiles ? facts.paths.map((path) => path.split(/[\\/]/).at(-1) ?? path) : [];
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
      const isNamed = filesShownBy(result).some((name) => named.has(name));
      return isNamed
        ? { score: 5, reason: "the recent work names its file" }
        : { score: 0, reason: "nothing recent names it" };
    });
  },
};
