import { receiptLabel } from "../admission/build-admission.ts";
import type { Setup } from "../admission/setup.ts";
import type { ToolResult } from "../conversation.ts";
import { sha256 } from "../identity.ts";
import { exclusionFor } from "../policy/exclusion-for.ts";
import type { Output } from "../policy/output.ts";
import type { Receipt } from "../records/receipt.ts";
import type { Admission, Store } from "../store/store.ts";

/** What a stub's receipt says of it. */
interface StubFacts extends Pick<Receipt, "id" | "reason" | "conversation" | "request"> {
  tokens: number;
  savedTokens: number;
}

/** A stubbed result's original, with a receipt. */
export function stubAdmission(
  result: ToolResult,
  { call, envelope }: Output,
  stub: string,
  facts: StubFacts,
  { policy, clock }: Setup,
): Admission {
  const { tokens, savedTokens, ...named } = facts;
  const { id, conversation, reason } = named;
  return {
    decision: { id, text: stub, conversation, tokens: { saved: savedTokens, recovered: 0, shadow: 0 } },
    original: { text: envelope.body, wire: result.text },
    receipt: {
      v: 1,
      ...named,
      at: clock.now(),
      callId: result.id,
      tool: call.tool,
      label: receiptLabel(call),
      profile: policy.profile,
      status: "shortened",
      source: { sha256: sha256(result.text), tokens },
      admitted: { sha256: sha256(stub), tokens: tokens - savedTokens },
      steps: [{ name: reason, method: "select", savedTokens }],
      failures: [],
      pointsAt: [],
      exclusion: exclusionFor(call),
      attempts: [],
    },
  };
}

/** Another branch, or another writer, may have stored some of them. A batch that loses a race is tried again without those. */
export async function storeStubOriginals(admissions: readonly Admission[], store: Store): Promise<void> {
  let missing = admissions;
  for (let lostWith = Number.POSITIVE_INFINITY; missing.length > 0; lostWith = missing.length) {
    const stored = await store.read(missing.map(({ decision }) => decision.id));
    missing = missing.filter(({ decision }) => !stored.has(decision.id));
    if (missing.length >= lostWith)
      throw new Error("The store refused a commit but holds no other decision.");
    if (missing.length === 0 || (await store.commit(missing))) return;
  }
}
