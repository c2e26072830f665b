import type { ToolCall } from "../conversation.ts";
import { messageOf } from "../errors.ts";
import type { PlacedResult } from "../history/history.ts";
import { mustStayWhole } from "../policy/always-whole.ts";
import type { Profile } from "../policy/policy.ts";
import { canFollow } from "../policy/route.ts";
import type { KeepReason, OutputKind } from "../records/receipt.ts";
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
  const { reason, output, recovers } = await mustStayWhole(history, index, setup);
  if (reason === "too-large") return { reason };
  const tokens = await pacer.count(result.text, setup.countTokens);
  const known = { call: output?.call, kind: output?.kind, profile: output?.profile, tokens };
  if (reason) return { ...known, reason, recovers };
  if (tokens < setup.policy.floorTokens) return { ...known, reason: "small" };

  const offered = setup.recovery?.(id);
  const route = offered !== undefined && canFollow(offered, tools) ? offered : undefined;
  return { ...known, draft: new Draft({ ...output, id, index, result, tokens, route }, setup, pacer) };
}
