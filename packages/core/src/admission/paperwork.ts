import { describeCall } from "../calls/describe-call.ts";
import { sha256 } from "../identity.ts";
import { type KeepReason, type Receipt, savedTokensOf } from "../records/receipt.ts";
import type { Admission } from "../store/store.ts";
import type { Screened } from "./screen.ts";
import type { Setup } from "./setup.ts";
import type { Slot, Turn } from "./turn.ts";

const LABEL_CHARS = 200;

/** All that became of one undecided result. */
export interface Outcome
  extends Screened,
    Partial<Pick<Receipt, "pointsAt" | "recovers" | "forecast" | "attempts" | "failures">> {
  slot: Slot;
}

/** Writes an outcome up as a decision, a receipt and, if the text changed, an original. */
export function admissionOf(outcome: Outcome, turn: Turn, setup: Setup): Admission {
  const { slot, draft, call = slot.result.call } = outcome;
  const shortened = draft?.result();
  const failures = [...(outcome.failures ?? []), ...(draft?.failures ?? [])];
  const source = { sha256: sha256(slot.result.text), tokens: outcome.tokens };
  const mayHoldSecret = outcome.reason === "secret" || outcome.reason === "old";
  const receipt: Receipt = {
    v: 1,
    id: slot.id,
    at: Date.now(),
    conversation: turn.conversation,
    request: turn.id,
    callId: slot.result.id,
    tool: call?.tool,
    label: call && !mayHoldSecret ? describeCall(call).label.slice(0, LABEL_CHARS).toWellFormed() : undefined,
    kind: outcome.kind,
    profile: setup.policy.profile,
    status: shortened ? "shortened" : "kept",
    reason:
      shortened?.steps.map(({ name }) => name).join(", ") ??
      outcome.reason ??
      whyUnshortened(outcome, failures),
    source,
    admitted: shortened ? { sha256: sha256(shortened.text), tokens: shortened.tokens } : source,
    steps: shortened?.steps ?? [],
    failures,
    pointsAt: (shortened && outcome.pointsAt) ?? [],
    recovers: outcome.recovers,
    forecast: outcome.forecast,
    attempts: outcome.attempts ?? [],
  };
  const recovered =
    outcome.reason === "recovery" || outcome.reason === "repeated-call" ? (outcome.tokens ?? 0) : 0;
  return {
    receipt,
    decision: {
      id: slot.id,
      text: shortened?.text ?? null,
      conversation: receipt.conversation,
      tokens: { saved: savedTokensOf(receipt), recovered, shadow: 0 },
    },
    original: shortened && draft && { text: draft.subject.envelope.body, wire: slot.result.text },
  };
}

function whyUnshortened({ attempts }: Outcome, failures: Receipt["failures"]): KeepReason {
  const status = attempts?.at(-1)?.status;
  if (status && status !== "admitted") return `optimizer-${status}`;
  return failures.length > 0 ? "failed" : "no-saving";
}

/** The same admission, with the text going on as it came. */
export function asKept(
  admission: Admission,
  reason: Extract<KeepReason, "shadow" | "store-failed">,
): Admission {
  const { decision, receipt } = admission;
  if (decision.text === null) return admission;
  const isShadow = reason === "shadow";
  return {
    decision: {
      ...decision,
      text: null,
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
  };
}
