import { type Entry, type ToolCall, textOf } from "../conversation.ts";

/** Codex returns the rest of a slow command's output through `write_stdin`. This finds that command. */
export function originatingCall(call: ToolCall, earlier: readonly Entry[]): ToolCall {
  const asked = `${call.tool} ${textOf({ kind: "call", call }).slice(0, 500)}`;
  if (!asked.includes("write_stdin")) return call;
  const session = /session_id\\?"?\s*:\s*(\d+)/.exec(JSON.stringify(call.input))?.[1];
  if (session === undefined) return call;
  const notice = new RegExp(`(?:session ID |"session_id":)${session}\\b`);
  const start = earlier.find((entry) => entry.kind === "result" && notice.test(entry.text.slice(0, 400)));
  return (start?.kind === "result" && start.call) || call;
}
