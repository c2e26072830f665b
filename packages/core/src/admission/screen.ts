import { describeCall } from "../calls/describe-call.ts";
import { originatingCall } from "../calls/originating-call.ts";
import type { Entry, ToolCall, ToolResult } from "../conversation.ts";
import { alwaysWhole } from "../policy/always-whole.ts";
import { classify } from "../policy/classify.ts";
import { isExcluded } from "../policy/exclusions.ts";
import type { KeepReason, OutputKind } from "../records/receipt.ts";
import { withoutCodes } from "../reducers/fold/terminal-codes.ts";
import { DATA_FILE } from "../text/file-names.ts";
import { unwrap } from "../text/unwrap.ts";
import { Draft } from "./draft.ts";
import { markerFor } from "./marker.ts";
import type { Setup } from "./setup.ts";

const MAX_OUTPUT_BYTES = 4 * 1024 * 1024;

/** A fresh result after the policy has seen it: either a reason to keep it, or a draft to shorten. */
export interface Screened {
  call?: ToolCall;
  kind?: OutputKind;
  tokens?: number;
  reason?: KeepReason;
  draft?: Draft;
}

function isTooLarge(text: string): boolean {
  if (text.length * 3 <= MAX_OUTPUT_BYTES) return false;
  return text.length > MAX_OUTPUT_BYTES || new TextEncoder().encode(text).length > MAX_OUTPUT_BYTES;
}

export function screen(
  { id, result, earlier }: { id: string; result: ToolResult; earlier: readonly Entry[] },
  wasShortened: (result: ToolResult) => boolean,
  setup: Setup,
): Screened {
  if (isTooLarge(result.text)) return { call: result.call, reason: "too-large" };
  const tokens = setup.countTokens(result.text);
  if (!result.call) return { tokens, reason: "unknown-call" };

  const call = originatingCall(result.call, earlier);
  const facts = describeCall(call);
  const envelope = unwrap(
    result.text,
    facts.actions.includes("read") && facts.paths.some((path) => DATA_FILE.test(path)),
  );
  const kind = classify(facts, envelope.body.split("\n").map(withoutCodes));
  const reason =
    alwaysWhole({ result, call, earlier, wasShortened }) ??
    (isExcluded(facts, setup.policy.exclude) ? "excluded" : undefined) ??
    (tokens < setup.policy.floorTokens ? "small" : undefined);
  if (reason) return { call, kind, tokens, reason };

  const marker = setup.recovery && markerFor(setup.recovery(id));
  return {
    call,
    kind,
    tokens,
    draft: new Draft({ call, kind, wire: result.text, tokens, envelope, marker }, setup),
  };
}
