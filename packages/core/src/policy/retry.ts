import { describeCall } from "../calls/describe-call.ts";
import { type Entry, isModelOutput, type ToolCall, type ToolResult } from "../conversation.ts";
import { withoutTimes } from "../text/signals.ts";
import { linesWithin } from "../text/size.ts";
import { withoutStamp } from "../text/stamps.ts";
import { unwrap } from "../text/unwrap.ts";

/** How many of the model's turns back a retry may reach. */
const RETRY_TURNS = 4;

/** The results of the last few turns before this one, newest first. */
function recentResults(earlier: readonly Entry[]): ToolResult[] {
  const results: ToolResult[] = [];
  let turns = 0;
  for (let index = earlier.findLastIndex(isModelOutput); index >= 0 && turns <= RETRY_TURNS; index--) {
    const entry = earlier[index];
    if (entry?.kind !== "result") continue;
    turns += Number(earlier[index + 1]?.kind !== "result");
    if (turns <= RETRY_TURNS) results.push(entry);
  }
  return results;
}

/** What an output shows, whatever its timings and the order in which parallel work printed. */
function contentOf(body: string): string {
  const lines = linesWithin(body).map((line) => withoutTimes(withoutStamp(line)).replace(/\s+/g, " ").trim());
  return lines.filter(Boolean).sort().join("\n");
}

/**
 * Whether a call asks again for an output that was just shortened, and gets the same. The agent then did not find what it
 * needed. After an edit it has another reason to ask, and an output that has changed is news.
 */
export function isRetry(
  call: ToolCall,
  body: string,
  earlier: readonly Entry[],
  wasShortened: (result: ToolResult) => boolean,
): boolean {
  const { signature } = describeCall(call);
  const recent = recentResults(earlier);
  const isSame = (result: ToolResult): boolean =>
    result.call !== undefined && describeCall(result.call).signature === signature;
  const last = recent.findIndex(isSame);
  const since = recent.slice(0, Math.max(0, last));
  if (last < 0 || since.some((result) => result.call && describeCall(result.call).actions.includes("edit")))
    return false;
  const parts = recent.filter((result) => result.call === recent[last]?.call && wasShortened(result));
  return parts.some((part) => contentOf(unwrap(part.text).body) === contentOf(body));
}
