import { once } from "node:events";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import type { Repeater, ReplyWatch, Signer } from "@freshcut/providers";
import { type Dispatcher, EnvHttpProxyAgent } from "undici";
import { endToEnd } from "./headers.ts";
import type { HeldRequest } from "./held-request.ts";
import type { Destination } from "./upstream.ts";

/** Connections to providers. Models may think for longer than any default timeout, so only the client gives up. */
export function createDispatcher(env: NodeJS.ProcessEnv = process.env): Dispatcher {
  const noProxy = env.no_proxy ?? env.NO_PROXY ?? "";
  return new EnvHttpProxyAgent({
    headersTimeout: 0,
    bodyTimeout: 0,
    noProxy: noProxy === "*" ? noProxy : `${noProxy},localhost,127.0.0.1,[::1]`,
  });
}

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  /** Fires when the client leaves. */
  signal: AbortSignal;
}

/** What no longer holds once a body has changed, and is not compressed. */
const OF_THE_OLD_BODY = ["content-length", "content-encoding", "content-md5", "content-digest"];

type SentHeaders = ReturnType<typeof endToEnd>;

async function signed(
  sign: Signer | undefined,
  { origin, path }: Destination,
  given: SentHeaders,
  body: Buffer,
): Promise<SentHeaders> {
  if (!sign) return given;
  const headers = Object.fromEntries(
    Object.entries(given).map(([name, value = ""]) => [name, String(value)]),
  );
  return sign({ method: "POST", url: origin + path, headers, body });
}

/** Sends a request on. One that was not admitted is streamed as it comes. */
export async function sendOn(
  dispatcher: Dispatcher,
  { request, signal }: Exchange,
  destination: Destination,
  held: HeldRequest | undefined,
): Promise<Dispatcher.ResponseData> {
  const stale = held?.prepared.changed ? OF_THE_OLD_BODY : held ? ["content-length"] : [];
  const headers = endToEnd(request.headers, ["host", "expect", ...stale]);
  const options = { ...destination, method: request.method ?? "GET", signal };
  if (!held) {
    const hasBody = "transfer-encoding" in request.headers || Number(request.headers["content-length"]) > 0;
    return dispatcher.request({ ...options, headers, body: hasBody ? request : undefined });
  }
  const { sign, body } = held.prepared;
  const sized = {
    ...(await signed(sign, destination, headers, body)),
    "content-length": String(body.length),
  };
  return dispatcher.request({ ...options, headers: sized, body: held.upload() });
}

export function encodingOf({ headers }: Dispatcher.ResponseData): string | undefined {
  return headers["content-encoding"]?.toString();
}

/** Relays a reply's bytes as they come. */
export async function relay(
  reply: Dispatcher.ResponseData,
  { response, signal }: Exchange,
  watch?: ReplyWatch,
): Promise<void> {
  response.sendDate = false;
  response.writeHead(reply.statusCode, endToEnd(reply.headers)).flushHeaders();
  for await (const chunk of reply.body) {
    const hasRoom = response.write(chunk);
    watch?.write(chunk);
    if (!hasRoom) await once(response, "drain", { signal });
  }
  response.end();
}

/** The way to ping with a request's own headers. It holds on to nothing else of the request. */
export function repeaterFor(
  dispatcher: Dispatcher,
  destination: Destination,
  given: IncomingHttpHeaders,
  sign?: Signer,
): Repeater {
  // With the same idempotency key, a gateway would answer with the reply that it gave before.
  const unsigned = endToEnd(given, ["host", "expect", "idempotency-key", ...OF_THE_OLD_BODY]);
  return {
    upstream: `${destination.origin}${destination.path.split("?", 1)[0]}`,
    async send(body, signal) {
      const headers = await signed(sign, destination, unsigned, body);
      const reply = await dispatcher.request({ ...destination, method: "POST", headers, body, signal });
      return { status: reply.statusCode, encoding: encodingOf(reply), body: await reply.body.bytes() };
    },
  };
}
