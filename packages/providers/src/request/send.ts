// The one way to send a prepared request, for the proxy and for `withPruning`.
import type { Repeater } from "../cache/keep-warm.ts";
import type { Prepared } from "./prepared.ts";

type HeaderFields = Record<string, string>;

/** What no longer holds once a body has changed, and is not compressed. */
const OF_THE_OLD_BODY = ["content-length", "content-encoding", "content-md5", "content-digest"];

/** The start of a provider's reply. */
export interface Answer {
  status: number;
  /** Its body as text. It can still be relayed afterwards. */
  text(): Promise<string>;
  /** Gives it up, since another request goes in its place. */
  discard(): Promise<void> | void;
}

/** How a caller reaches the provider. */
export interface Transport<Reply extends Answer> {
  url: string;
  /** The client's own, by lower-case name. */
  headers: HeaderFields;
  post(prepared: Prepared, headers: HeaderFields): Promise<Reply>;
}

/** A failure of ours while a request was made again. It is answered as a refusal, and is not the provider's. */
export class NotSentAgain extends Error {}

function without(headers: HeaderFields, names: readonly string[]): HeaderFields {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));
}

async function headersFor(
  { body, changed, headers: added, sign }: Prepared,
  url: string,
  given: HeaderFields,
): Promise<HeaderFields> {
  const headers = { ...(changed ? without(given, OF_THE_OLD_BODY) : given), ...added };
  return sign ? sign({ method: "POST", url, headers, body }) : headers;
}

async function requestInstead(prepared: Prepared, reply: Answer): Promise<Prepared | undefined> {
  if (reply.status >= 200 && reply.status < 300) return prepared.confirm?.();
  return reply.status === 400 && prepared.withdrawSweep
    ? prepared.withdrawSweep(await reply.text())
    : undefined;
}

/** Sends a request, and sends it again for as long as the answer calls for another history. Gives the reply to relay. */
export async function send<Reply extends Answer>(
  prepared: Prepared,
  transport: Transport<Reply>,
): Promise<Reply> {
  const reply = await transport.post(prepared, await headersFor(prepared, transport.url, transport.headers));
  const instead = await requestInstead(prepared, reply).catch(async (cause: unknown) => {
    await reply.discard();
    throw new NotSentAgain("The request could not be made again.", { cause });
  });
  if (!instead) return reply;
  await reply.discard();
  return send(instead, transport);
}

/** The way to ping with a request's own headers. It holds on to none of the request's text. */
export function repeaterFor(
  { headers: added, sign }: Prepared,
  { url, headers: given }: Pick<Transport<Answer>, "url" | "headers">,
  post: (headers: HeaderFields, body: Buffer, signal: AbortSignal) => ReturnType<Repeater["send"]>,
): Repeater {
  // With the same idempotency key, a gateway would answer with the reply that it gave before.
  const headers = { ...without(given, [...OF_THE_OLD_BODY, "idempotency-key"]), ...added };
  return {
    upstream: url.split("?", 1)[0] ?? url,
    send: async (body, signal) =>
      post((await sign?.({ method: "POST", url, headers, body })) ?? headers, body, signal),
  };
}
