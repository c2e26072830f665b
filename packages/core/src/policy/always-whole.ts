import { anyAgents } from "../agents/agents.ts";
import { type CallFacts, describeCall, sharePath } from "../calls/describe-call.ts";
import { type Entry, type ToolCall, type ToolResult } from "../conversation.ts";
import { hasMarker } from "../markers/marker.ts";
import type { KeepReason } from "../records/receipt.ts";
import { holdsSecret } from "../secrets/secrets.ts";
import { askedText } from "./reads-original.ts";
import { isRetry } from "./retry.ts";

const INSTRUCTION_TOOL = anyAgents("instructionTools", "i");
const RULE_FILE = anyAgents("ruleFiles", "i");
/** An edit that failed longer ago is no longer what the agent reads for. */
const FAILED_EDIT_ENTRIES = 200;
const EDIT_FAILED = anyAgents("failedEdits", "im");

/** What the rules may know about a fresh result. */
export interface Situation {
  result: ToolResult;
  call: ToolCall;
  /** The conversation up to the result. */
  earlier: readonly Entry[];
  /** The output without its envelope. */
  body: string;
  readsOriginal: boolean;
  wasShortened(this: void, result: ToolResult): boolean;
}

/** The reason why a result stays whole in every profile, if there is one. */
export function alwaysWhole(situation: Situation): KeepReason | undefined {
  const { result, call, earlier } = situation;
  const reason = protectedContent(result, call);
  if (reason) return reason;
  if (situation.readsOriginal) return "recovery";
  if (hasMarker(situation.body)) return "already-shortened";
  if (followsFailedEdit(describeCall(call), earlier)) return "after-failed-edit";
  return isRetry(call, situation.body, earlier, situation.wasShortened) ? "repeated-call" : undefined;
}

/** The reasons that lie in the result and its call alone, and so hold at any age. */
export function protectedContent(result: ToolResult, call: ToolCall): KeepReason | undefined {
  const facts = describeCall(call);
  const paths = facts.paths.map((path) => path.replaceAll("\\", "/"));

  if (holdsSecret(result.text, facts)) return "secret";
  if (call.feedsProgram) return "feeds-program";
  if (askedText(call).includes("FRESHCUT_RAW=1")) return "raw-requested";
  if (facts.tools.some((tool) => INSTRUCTION_TOOL.test(tool))) return "instructions";
  return paths.some((path) => RULE_FILE.test(path)) ? "instructions" : undefined;
}

function followsFailedEdit(facts: CallFacts, earlier: readonly Entry[]): boolean {
  if (!facts.actions.includes("read") && !facts.actions.includes("search")) return false;
  const isEditOfFile = (entry: Entry): entry is ToolResult => {
    const edit = entry.kind === "result" && entry.call ? describeCall(entry.call) : undefined;
    return edit !== undefined && edit.actions.includes("edit") && sharePath(edit, facts);
  };
  const recent = earlier.slice(-FAILED_EDIT_ENTRIES);
  const lastEdit = recent.findLast(isEditOfFile);
  return recent.some(
    (part) =>
      part.kind === "result" &&
      lastEdit !== undefined &&
      part.call === lastEdit.call &&
      (part.isError || EDIT_FAILED.test(part.text.slice(0, 300))),
  );
}
