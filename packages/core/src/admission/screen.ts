import { originatingCall } from "../agents/agents.ts";
import { type CallFacts, describeCall } from "../calls/describe-call.ts";
import type { ToolCall } from "../conversation.ts";
import { messageOf } from "../errors.ts";
import type { PlacedResult } from "../history/history.ts";
import { alwaysWhole } from "../policy/always-whole.ts";
import { classify } from "../policy/classify.ts";
import { showsEditableText } from "../policy/editable-files.ts";
import { isExcluded } from "../policy/exclusions.ts";
import type { Profile } from "../policy/policy.ts";
import { readsOriginal } from "../policy/reads-original.ts";
import { canFollow } from "../policy/route.ts";
import { declaredFor } from "../policy/tool-rules.ts";
import type { KeepReason, OutputKind } from "../records/receipt.ts";
import { withoutCodes } from "../reducers/fold/terminal-codes.ts";
import type { Envelope } from "../text/envelope.ts";
import { DATA_FILE } from "../text/file-names.ts";
import { isTooLarge } from "../text/size.ts";
import { unwrap } from "../text/unwrap.ts";
import { Draft } from "./draft.ts";
import type { PendingRequest } from "./request.ts";
import type { Setup } from "./setup.ts";

/** A result after the policy has seen it: with a reason to keep it, or with a draft to shorten. */
export interface Screening extends PlacedResult {
  call?: ToolCall;
  kind?: OutputKind;
  profile?: Profile;
  tokens?: number;
  reason?: KeepReason;
  /** The receipt whose original it reads back. */
  recovers?: string;
  /** What the policy threw. */
  problem?: string;
  draft?: Draft;
}

export function envelopeOf(text: string, { actions, paths }: CallFacts): Envelope {
  const isDataFile = actions.includes("read") && paths.some((path) => DATA_FILE.test(path));
  return unwrap(text, isDataFile);
}

/** Unwraps a result and applies the policy to it. It never rejects. */
export async function screen(
  placed: PlacedResult,
  request: PendingRequest,
  setup: Setup,
): Promise<Screening> {
  if (!placed.isFresh) return { ...placed, reason: "old" };
  try {
    return { ...placed, ...(await applyPolicy(placed, request, setup)) };
  } catch (error) {
    return { ...placed, problem: messageOf(error) };
  }
}

async function applyPolicy(
  { id, index, result }: PlacedResult,
  { history, pacer, tools }: PendingRequest,
  setup: Setup,
): Promise<Partial<Screening>> {
  if (isTooLarge(result.text)) return { reason: "too-large" };
  const tokens = await pacer.count(result.text, setup.countTokens);
  if (!result.call) return { tokens, reason: "unknown-call" };

  const earlier = history.entries.slice(0, index);
  const call = originatingCall(result.call, earlier);
  const facts = describeCall(call);
  const envelope = envelopeOf(result.text, facts);
  // Inside JSON, lines do not show until they are unescaped.
  if (isTooLarge(envelope.body)) return { call, tokens, reason: "too-large" };
  const declared = declaredFor(facts, setup.policy);
  const kind = declared.kind ?? classify(facts, envelope.body.split("\n").map(withoutCodes), earlier);
  const known = { call, kind, profile: declared.profile, tokens };

  const original = await readsOriginal(call, setup);
  const reason = alwaysWhole({
    result,
    call,
    earlier,
    body: envelope.body,
    readsOriginal: original !== undefined,
    wasShortened: (other) => history.wasShortened(other),
  });
  if (reason) return { ...known, reason, recovers: original?.id };
  if (isExcluded(facts, setup.policy.exclude)) return { ...known, reason: "excluded" };
  if (tokens < setup.policy.floorTokens) return { ...known, reason: "small" };

  const offered = setup.recovery?.(id);
  const route = offered !== undefined && canFollow(offered, tools) ? offered : undefined;
  const isEditable = declared.kind === undefined && showsEditableText(facts, earlier);
  return {
    ...known,
    draft: new Draft({ ...known, id, index, result, envelope, route, isEditable }, setup, pacer),
  };
}
