// The one answer to "must this stay whole?". Admission, the sweep and the stale pass all ask it.
import type { Setup } from "../admission/setup.ts";
import { anyAgents, polledCall } from "../agents/agents.ts";
import { type CallFacts, describeCall, sharePath } from "../calls/describe-call.ts";
import type { Entry, ToolCall, ToolResult } from "../conversation.ts";
import type { History } from "../history/history.ts";
import { hasMarker } from "../markers/marker.ts";
import type { KeepReason } from "../records/receipt.ts";
import { holdsSecret } from "../secrets/secrets.ts";
import { isTooLarge } from "../text/size.ts";
import { isExcluded } from "./exclusions.ts";
import { type Output, outputOf } from "./output.ts";
import { askedText, readsOriginal } from "./reads-original.ts";
import { isRetry } from "./retry.ts";

const INSTRUCTION_TOOL = anyAgents("instructionTools", "i");
const RULE_FILE = anyAgents("ruleFiles", "i");
/** An edit that failed longer ago is no longer what the agent reads for. */
const FAILED_EDIT_ENTRIES = 200;
const EDIT_FAILED = anyAgents("failedEdits", "im");

/** A reason to leave a result whole, or else the output to work on. */
export type Verdict =
  | {
      reason: KeepReason;
      output?: Output /** The receipt whose original it reads back. */;
      recovers?: string;
    }
  | { reason?: undefined; output: Output; recovers?: undefined };

/** Judges the result at `index` by its original text, and by what came before it. Its age plays no part. */
export async function mustStayWhole(history: History, index: number, setup: Setup): Promise<Verdict> {
  const result = history.entries[index] as ToolResult;
  if (isTooLarge(result.text)) return { reason: "too-large" };
  if (!result.call) return { reason: "unknown-call" };
  const earlier = history.entries.slice(0, index);
  const polled = polledCall(result.call, earlier);
  const output = outputOf(result.text, result.call, polled, earlier, setup.policy);
  const { call, facts, envelope } = output;
  // Inside JSON, lines do not show until they are unescaped.
  if (isTooLarge(envelope.body)) return { reason: "too-large" };

  const calls = polled ? [polled, result.call] : [result.call];
  const reason = protectedContent(result, ...calls);
  if (reason) return { reason, output };
  const original = await readsOriginal(call, setup);
  if (original) return { reason: "recovery", output, recovers: original.id };
  if (hasMarker(envelope.body)) return { reason: "already-shortened", output };
  if (followsFailedEdit(facts, earlier)) return { reason: "after-failed-edit", output };
  if (isRetry(call, envelope.body, earlier, (other) => history.wasShortened(other)))
    return { reason: "repeated-call", output };
  const isNamed = calls.some((each) => isExcluded(describeCall(each), setup.policy.exclude));
  return isNamed ? { reason: "excluded", output } : { output };
}

/** The reasons that lie in a result and its calls alone: a poll, and the command that it polls. */
export function protectedContent({ text }: ToolResult, ...calls: ToolCall[]): KeepReason | undefined {
  const facts = calls.map(describeCall);
  const tools = facts.flatMap((each) => each.tools);
  const commands = facts.flatMap((each) => each.commands);
  const paths = facts.flatMap((each) => each.paths).map((path) => path.replaceAll("\\", "/"));

  if (holdsSecret(text, { tools, commands, paths })) return "secret";
  if (calls.some((call) => call.feedsProgram)) return "feeds-program";
  if (calls.some((call) => askedText(call).includes("FRESHCUT_RAW=1"))) return "raw-requested";
  if (tools.some((tool) => INSTRUCTION_TOOL.test(tool))) return "instructions";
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
