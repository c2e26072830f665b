import { describeCall, safeLabel } from "../calls/describe-call.ts";
import type { ToolCall } from "../conversation.ts";
import { sha256 } from "../identity.ts";
import { exclusionFor } from "../policy/exclusion-for.ts";
import { type KeepReason, type Receipt, savedTokensOf } from "../records/receipt.ts";
import { maskCredentials } from "../secrets/secrets.ts";
import type { Admission } from "../store/store.ts";
import type { PendingRequest } from "./request.ts";
import type { Screening } from "./screen.ts";
import type { Setup } from "./setup.ts";

const LABEL_CHARS = 200;

export function receiptLabel(call: ToolCall): string {
  return safeLabel(describeCall(call)).slice(0, LABEL_CHARS).toWellFormed();
}

/** Writes what became of a result as a decision, a receipt and, if the text changed, an original. */
export function buildAdmission(
  screening: Screening,
  request: PendingRequest,
  conversation: string,
  { policy, clock }: Setup,
): Admission {
  const { id, result, draft, reason, problem, call = result.call } = screening;
  const shortened = draft?.shortened();
  const failures = problem === undefined ? (draft?.failures ?? []) : [{ step: "policy", problem }];
  const attempts = draft?.attempts ?? [];
  const source = { sha256: sha256(result.text), tokens: screening.tokens };
  const mayHoldSecret = reason === "secret" || reason === "old";
  const receipt: Receipt = {
    v: 1,
    id,
    at: clock.now(),
    request: request.id,
    conversation,
    callId: result.id,
    tool: call?.tool,
    label: call && !mayHoldSecret ? receiptLabel(call) : undefined,
    kind: screening.kind,
    profile: screening.profile ?? policy.profile,
    status: shortened ? "shortened" : "kept",
    reason:
      shortened?.steps.map(({ name }) => name).join(", ") ?? reason ?? whyUnshortened(attempts, failures),
    source,
    admitted: shortened ? { sha256: sha256(shortened.text), tokens: shortened.tokens } : source,
    steps: shortened?.steps ?? [],
    failures: failures.map((failure) => ({ ...failure, problem: maskCredentials(failure.problem) })),
    pointsAt: shortened?.pointsAt ?? [],
    exclusion: shortened && call && exclusionFor(call),
    recovers: screening.recovers,
    forecast: draft?.forecast,
    attempts,
  };
  const targets = request.keepsSentText ? [] : (shortened?.targets ?? []);
  const isRecovery = reason === "recovery" || reason === "repeated-call";
  return {
    receipt,
    decision: {
      id,
      text: shortened?.text ?? null,
      conversation,
      tokens: { saved: savedTokensOf(receipt), recovered: isRecovery ? (source.tokens ?? 0) : 0, shadow: 0 },
      ...(targets.length > 0 && { targets }),
      ...(request.plugin && { route: "plugin" }),
    },
    original: shortened && draft && { text: draft.envelope.body, wire: result.text },
  };
}

function whyUnshortened(attempts: Receipt["attempts"], failures: Receipt["failures"]): KeepReason {
  const status = attempts.at(-1)?.status;
  if (status && status !== "admitted") return `optimizer-${status}`;
  return failures.length > 0 ? "failed" : "no-saving";
}

/** The same admission, with the text going on as it came. Shadow mode files its cut with the original, so a purge erases both. */
export function asKept(
  admission: Admission,
  reason: Extract<KeepReason, "shadow" | "store-failed">,
): Admission {
  const { decision, receipt, original } = admission;
  if (decision.text === null) return { decision, receipt };
  const isShadow = reason === "shadow";
  const unsent = { text: decision.text, pointsAt: receipt.pointsAt };
  return {
    decision: {
      ...decision,
      text: null,
      targets: undefined,
      tokens: { ...decision.tokens, saved: 0, shadow: isShadow ? decision.tokens.saved : 0 },
    },
    receipt: {
      ...receipt,
      status: "kept",
      reason,
      admitted: receipt.source,
      steps: isShadow ? receipt.steps : [],
      pointsAt: [],
    },
    original: isShadow && original ? { ...original, unsent } : undefined,
  };
}
