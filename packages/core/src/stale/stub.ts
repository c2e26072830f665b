import type { Setup } from "../admission/setup.ts";
import type { ToolResult } from "../conversation.ts";
import { resultId, sha256 } from "../identity.ts";
import { unwrap } from "../text/unwrap.ts";

/** A stub has an id of its own, so that the result's first decision stays as it is. */
export function stubId({ id, text }: ToolResult): string {
  return resultId(`stale ${id}`, text);
}

export function stubFor(tokens: number, route: string): string {
  return `[freshcut removed this stale output of ${tokens} tokens; original: ${route.replace(/[\r\n]+/g, " ")}]`;
}

/** Stores a stubbed result's original, with a receipt. Doing it again changes nothing. */
export async function saveStub(
  result: ToolResult,
  stub: string,
  { tokens, savedTokens }: { tokens: number; savedTokens: number },
  { store, policy, clock }: Setup,
): Promise<void> {
  const id = stubId(result);
  const conversation = (await store.get("receipts", resultId(result.id, result.text)))?.conversation ?? id;
  await store.commit([
    {
      decision: { id, text: stub, conversation, tokens: { saved: savedTokens, recovered: 0, shadow: 0 } },
      original: { text: unwrap(result.text).body, wire: result.text },
      receipt: {
        v: 1,
        id,
        at: clock.now(),
        conversation,
        request: "",
        callId: result.id,
        tool: result.call?.tool,
        profile: policy.profile,
        status: "shortened",
        reason: "stale",
        source: { sha256: sha256(result.text), tokens },
        admitted: { sha256: sha256(stub), tokens: tokens - savedTokens },
        steps: [{ name: "stale", method: "select", savedTokens }],
        failures: [],
        pointsAt: [],
        attempts: [],
      },
    },
  ]);
}
