import type { Envelope } from "../../text/envelope.ts";
import { unwrap } from "../../text/unwrap.ts";
import type { Step } from "../step.ts";

/** With fewer escapes than this, the client's own shape is worth more than the tokens. */
const MIN_ESCAPES = 100;

/** Takes a long text out of the JSON string that it came in, where each line break, tab and quote costs extra tokens. */
export function unescapeStep(lines: readonly string[], { unescaped }: Envelope): Step | undefined {
  if (!unescaped) return undefined;
  const body = lines.join("\n");
  const isWorthIt = JSON.stringify(body).length - body.length >= MIN_ESCAPES;
  const isFaithful = isWorthIt && body.isWellFormed() && unwrap(unescaped(body)).body === body;
  return isFaithful
    ? { name: "unescape", method: "fold", lines: [...lines], wrap: unescaped, isFaithful: () => isFaithful }
    : undefined;
}
