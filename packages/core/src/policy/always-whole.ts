import { hasMarker } from "../admission/marker.ts";
import { anyAgents } from "../agents/agents.ts";
import { type CallFacts, describeCall, sharePath } from "../calls/describe-call.ts";
import { type Entry, isModelOutput, type ToolCall, type ToolResult } from "../conversation.ts";
import type { KeepReason } from "../records/receipt.ts";
import { askedText } from "./reads-original.ts";
import { holdsSecret } from "./secrets.ts";

const INSTRUCTION_TOOL = anyAgents("instructionTools", "i");
const RULE_FILE = anyAgents("ruleFiles", "i");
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
  wasShortened(result: ToolResult): boolean;
}

/** The reason why a result stays whole in every profile, if there is one. */
export function alwaysWhole(situation: Situation): KeepReason | undefined {
  const { result, call, earlier } = situation;
  const reason = protectedContent(result, call);
  if (reason) return reason;
  if (situation.readsOriginal) return "recovery";
  if (hasMarker(situation.body)) return "already-shortened";
  if (followsFailedEdit(describeCall(call), earlier)) return "after-failed-edit";
  return repeatsShortenedCall(describeCall(call), situation) ? "repeated-call" : undefined;
}

/** The reasons that lie in the result and its call alone, and so hold at any age. */
export function protectedContent(result: ToolResult, call: ToolCall): KeepReason | undefined {
  const facts = describeCall(call);
  const paths = facts.paths.map((path) => path.replaceAll("\\", "/"));

  if (holdsSecret({ paths, commands: facts.commands, text: result.text })) return "secret";
  if (call.feedsProgram) return "feeds-program";
  if (askedText(call).includes("FRESHCUT_RAW=1")) return "raw-requested";
  if (facts.tools.some((tool) => INSTRUCTION_TOOL.test(tool))) return "instructions";
  return paths.some((path) => RULE_FILE.test(path)) ? "instructions" : undefined;
}

function followsFailedEdit(facts: CallFacts, earlier: readonly Entry[]): boolean {
  if (!facts.actions.includes("read") && !facts.actions.includes("search")) return false;
  const results = earlier.filter((entry) => entry.kind === "result");
  const lastEdit = results.findLast(({ call }) => {
    const edit = call && describeCall(call);
    return edit?.actions.includes("edit") && sharePath(edit, facts);
  });
  if (!lastEdit) return false;
  return results.some(
    (part) => part.call === lastEdit.call && (part.isError || EDIT_FAILED.test(part.text.slice(0, 300))),
  );
}

/** An agent that asks again at once did not find what it needed. */
function repeatsShortenedCall(facts: CallFacts, situation: Situation): boolean {
  const { earlier } = situation;
  const turnEnd = earlier.findLastIndex(isModelOutput);
  const lastResult = earlier.findLastIndex((entry, i) => i < turnEnd && entry.kind === "result");
  const turnBefore = earlier.findLastIndex((entry, i) => i < lastResult && isModelOutput(entry));
  return earlier
    .slice(turnBefore + 1, lastResult + 1)
    .some(
      (entry) =>
        entry.kind === "result" &&
        entry.call !== undefined &&
        describeCall(entry.call).signature === facts.signature &&
        situation.wasShortened(entry),
    );
}
