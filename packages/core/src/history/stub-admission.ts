import { receiptLabel } from "../admission/build-admission.ts";
import type { Setup } from "../admission/setup.ts";
import type { ToolResult } from "../conversation.ts";
import { resultId, sha256 } from "../identity.ts";
import { exclusionFor } from "../policy/exclusion-for.ts";
import type { Receipt } from "../records/receipt.ts";
import type { Admission } from "../store/store.ts";
import { unwrap } from "../text/unwrap.ts";

/** A stub has an id of its own, so that the result's first decision stays as it is. */
export function stubId({ id, text }: ToolResult): string {
  return resultId(`stale ${id}`, text);
}

export function stubFor(tokens: number, route: string): string {
  return `[freshcut removed this stale output of ${tokens} tokens; original: ${route.replace(/[\r\n]+/g, " ")}]`;
}

/** What a stub's receipt says of it. */
interface StubFacts extends Pick<Receipt, "id" | "reason" | "conversation" | "request"> {
  tokens: number;
  savedTokens: number;
}

/** A stubbed result's original, with a receipt. */
export function stubAdmission(
  result: ToolResult,
  stub: string,
  facts: StubFacts,
  { policy, clock }: Setup,
): Admission {
  const { tokens, savedTokens, ...named } = facts;
  const { id, conversation, reason } = named;
  return {
    decision: { id, text: stub, conversation, tokens: { saved: savedTokens, recovered: 0, shadow: 0 } },
    original: { text: unwrap(result.text).body, wire: result.text },
    receipt: {
      v: 1,
      ...named,
      at: clock.now(),
      callId: result.id,
      tool: result.call?.tool,
      label: result.call && receiptLabel(result.call),
      profile: policy.profile,
      status: "shortened",
      source: { sha256: sha256(result.text), tokens },
      admitted: { sha256: sha256(stub), tokens: tokens - savedTokens },
      steps: [{ name: reason, method: "select", savedTokens }],
      failures: [],
      pointsAt: [],
      exclusion: result.call && exclusionFor(result.call),
      attempts: [],
    },
  };
}

/** Stores a stubbed result's original. Doing it again changes nothing. */
export async function saveStub(
  result: ToolResult,
  stub: string,
  size: Pick<StubFacts, "tokens" | "savedTokens">,
  setup: Setup,
): Promise<void> {
  const id = stubId(result);
  const own = await setup.store.get("receipts", resultId(result.id, result.text));
  const facts = { ...size, id, reason: "stale", conversation: own?.conversation ?? id, request: "" };
  await setup.store.commit([stubAdmission(result, stub, facts, setup)]);
}
