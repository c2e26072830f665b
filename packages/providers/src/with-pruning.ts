import { FreshcutError, type Pruner } from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import type { Repeater } from "./cache/keep-warm.ts";
import type { Signer } from "./formats/wire-format.ts";
import { onceEach } from "./request/once-each.ts";
import type { Prepared, ReplyWatch, Warning } from "./request/prepared.ts";
import { refusalOf } from "./request/refusal.ts";
import { createRequestPath, type RequestPathOptions } from "./request/request-path.ts";

/** How a wrapped `fetch` works. */
export interface PruningOptions extends RequestPathOptions {
  /** Accept a store that forgets. A conversation must then end with the process, or its history will change. */
  allowMemoryStore?: boolean;
  /** Hears of each lost saving or figure. Default: `process.emitWarning`, once for each message. */
  onWarning?: (warning: Warning) => void;
}

/** A `fetch` that prunes. `close` stops its pings, which never keep a process alive. */
export type PruningFetch = typeof fetch & { close(): Promise<void> };

/**
 * Gives an SDK the proxy's request path, in process. Pass the result as the SDK's `fetch`.
 *
 * @example
 * ```ts
 * const store = await sqliteStore("freshcut-data");
 * const client = new OpenAI({ fetch: withPruning(fetch, createPruner({ store, recovery: store.pathOf })) });
 * ```
 */
export function withPruning(send: typeof fetch, pruner: Pruner, options: PruningOptions = {}): PruningFetch {
  if (!pruner.store.durable && !options.allowMemoryStore) {
    throw new FreshcutError(
      "invalid-input",
      "An SDK resends the originals, so a store that forgets would change history after a restart. Give the pruner a store from @freshcut/store, or pass { allowMemoryStore: true }.",
    );
  }
  const requestPath = createRequestPath(pruner, options);
  const warn = options.onWarning ?? onceEach(emitWarning);

  const pruningFetch: typeof fetch = async (input, init) => {
    const isRequest = input instanceof Request;
    const method = init?.method ?? (isRequest ? input.method : "GET");
    const url = isRequest ? input.url : String(input);
    const [path = ""] = url.replace(/^\w+:\/\/[^/]*/, "").split(/[?#]/, 1);
    const format = method.toUpperCase() === "POST" ? requestPath.formatFor(path) : undefined;
    if (!format) return send(input, init);

    const headers = new Headers(init?.headers ?? (isRequest ? input.headers : undefined));
    const signal = init?.signal ?? (isRequest ? input.signal : undefined);
    const given = init?.body ?? (isRequest ? input.clone().body : null);
    const body = Buffer.from(await new Response(given).arrayBuffer());
    const refuse = (error: unknown): Response => {
      const refusal = refusalOf(error, format);
      return new Response(refusal.body, refusal);
    };

    async function forward(prepared: Prepared): Promise<Response> {
      const sentHeaders = prepared.changed ? forPlainBody(headers) : headers;
      // A wrapped fetch beneath this one may expect the text that the SDK gave.
      const sent = typeof given === "string" ? prepared.body.toString() : prepared.body;
      const finish = finisherFor(prepared.warnings, warn);
      const response = await signed(prepared.sign, url, sentHeaders, prepared.body)
        .then((signedHeaders) => send(input, { ...init, headers: signedHeaders, body: sent }))
        .catch(async (error: unknown) => {
          await finish(prepared.watch());
          throw error;
        });
      if (response.status === 400 && prepared.withdrawSweep) {
        const instead = await prepared.withdrawSweep().catch(refuse);
        if (instead) await response.body?.cancel();
        if (instead) return instead instanceof Response ? instead : forward(instead);
      }
      const repeater = options.keepWarm
        ? repeaterFor(send, url, { ...init, headers, body: null, signal: null }, prepared.sign)
        : undefined;
      return watched(response, prepared.watch({ status: response.status, repeater }), finish);
    }

    const head = { path, headers: Object.fromEntries(headers) };
    return requestPath.prepare(format, head, body, signal).then(forward, refuse);
  };
  return Object.assign(pruningFetch, { close: () => requestPath.close() });
}

/** Headers for a body that has another length, and is not compressed. */
function forPlainBody(given: RequestInit["headers"]): Headers {
  const headers = new Headers(given);
  for (const name of ["content-length", "content-encoding", "content-md5", "content-digest"])
    headers.delete(name);
  return headers;
}

async function signed(
  sign: Signer | undefined,
  url: string,
  headers: Headers,
  body: Buffer,
): Promise<Headers> {
  if (!sign) return headers;
  return new Headers(await sign({ method: "POST", url, headers: Object.fromEntries(headers), body }));
}

/** Apart from the request, so that it keeps none of the request's text in memory. */
function repeaterFor(send: typeof fetch, url: string, init: RequestInit, sign: Signer | undefined): Repeater {
  const headers = forPlainBody(init.headers);
  // Or a gateway would answer with the reply that it gave before.
  headers.delete("idempotency-key");
  return {
    upstream: url,
    async send(body, signal) {
      const signedHeaders = await signed(sign, url, headers, body);
      const response = await send(url, {
        ...init,
        method: "POST",
        headers: signedHeaders,
        body: body.toString(),
        signal,
      });
      return { status: response.status, body: new Uint8Array(await response.arrayBuffer()) };
    },
  };
}

function emitWarning({ code, message }: Warning): void {
  process.emitWarning(message, { type: "FreshcutWarning", code });
}

type Finish = (watch: ReplyWatch) => Promise<void>;

/** Ends a watch, and tells the warnings. A usage record that cannot be saved must not fail the caller's request. */
function finisherFor(warnings: readonly Warning[] | undefined, warn: (warning: Warning) => void): Finish {
  return async (watch) => {
    await watch.end().catch((error: unknown) => {
      warn({ code: "not-recorded", message: `A request's usage could not be saved: ${messageOf(error)}` });
    });
    for (const warning of warnings ?? []) warn(warning);
  };
}

/** The same response, whose bytes the watch sees as the caller reads them. */
async function watched(response: Response, watch: ReplyWatch, finish: Finish): Promise<Response> {
  const reader = response.body?.getReader();
  let finished: Promise<void> | undefined;
  const end = (): Promise<void> => (finished ??= finish(watch));
  if (!reader) return end().then(() => response);

  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await reader.read().catch(async (error: unknown) => {
        await end();
        throw error;
      });
      if (done) {
        await end();
        controller.close();
      } else {
        watch.write(value);
        controller.enqueue(value);
      }
    },
    cancel: (reason) => reader.cancel(reason).finally(end),
  });
  return Object.defineProperty(new Response(body, response), "url", { value: response.url });
}
