import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Prepared, ReplyWatch } from "@freshcut/providers";
import { type Dispatcher, EnvHttpProxyAgent } from "undici";
import { endToEnd } from "./headers.ts";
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

/** Sends a request on, and relays the reply's bytes as they come. Without `prepared`, the request's body is streamed. */
export async function relay(
  dispatcher: Dispatcher,
  { request, response, signal }: Exchange,
  destination: Destination,
  prepared: Prepared | undefined,
  onWatch: (watch: ReplyWatch) => void,
): Promise<void> {
  const hasBody = "transfer-encoding" in request.headers || Number(request.headers["content-length"]) > 0;
  const stale = [
    ...(prepared ? ["content-length"] : []),
    ...(prepared?.changed ? ["content-encoding", "content-md5", "content-digest"] : []),
  ];
  const reply = await dispatcher.request({
    ...destination,
    method: request.method ?? "GET",
    headers: endToEnd(request.headers, ["host", "expect", ...stale]),
    body: prepared?.body ?? (hasBody ? request : undefined),
    signal,
  });

  const encoding = reply.headers["content-encoding"];
  const watch = prepared?.watch({ status: reply.statusCode, encoding: encoding && String(encoding) });
  if (watch) onWatch(watch);
  response.sendDate = false;
  response.writeHead(reply.statusCode, endToEnd(reply.headers)).flushHeaders();
  for await (const chunk of reply.body) {
    const hasRoom = response.write(chunk);
    watch?.write(chunk);
    if (!hasRoom) await once(response, "drain", { signal });
  }
  response.end();
}
