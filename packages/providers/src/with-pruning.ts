import { FreshcutError, type Pruner } from "@freshcut/core";
import { refusalOf } from "./request/refusal.ts";
import {
  createRequestPath,
  type Prepared,
  type ReplyWatch,
  type RequestPathOptions,
} from "./request/request-path.ts";

/** How a wrapped `fetch` works. */
export interface PruningOptions extends RequestPathOptions {
  /** Accept a store that forgets. A conversation must then end with the process, or its history will change. */
  allowMemoryStore?: boolean;
}

/** Gives an SDK the proxy's request path, in process. Pass the result as the SDK's `fetch`. */
export function withPruning(send: typeof fetch, pruner: Pruner, options: PruningOptions = {}): typeof fetch {
  if (!pruner.store.durable && !options.allowMemoryStore) {
    throw new FreshcutError(
      "invalid-input",
      "An SDK resends the originals, so a store that forgets would change history after a restart. Give the pruner a store from @freshcut/store, or pass { allowMemoryStore: true }.",
    );
  }
  const requestPath = createRequestPath(pruner, options);

  return async (input, init) => {
    const isRequest = input instanceof Request;
    const method = init?.method ?? (isRequest ? input.method : "GET");
    const [path = ""] = (isRequest ? input.url : String(input))
      .replace(/^\w+:\/\/[^/]*/, "")
      .split(/[?#]/, 1);
    const format = method.toUpperCase() === "POST" ? requestPath.formatFor(path) : undefined;
    if (!format) return send(input, init);

    const headers = new Headers(init?.headers ?? (isRequest ? input.headers : undefined));
    const signal = init?.signal ?? (isRequest ? input.signal : undefined);
    const given = init?.body ?? (isRequest ? input.clone().body : null);
    const body = Buffer.from(await new Response(given).arrayBuffer());
    let prepared: Prepared;
    try {
      prepared = await requestPath.prepare(
        format,
        { path, headers: Object.fromEntries(headers) },
        body,
        signal,
      );
    } catch (error) {
      const refusal = refusalOf(error, format);
      return new Response(refusal.body, refusal);
    }

    for (const name of prepared.changed ? ["content-length", "content-encoding"] : []) headers.delete(name);
    // A wrapped fetch beneath this one may expect the text that the SDK gave.
    const sent = typeof given === "string" ? prepared.body.toString() : prepared.body;
    const response = await send(input, { ...init, headers, body: sent }).catch(async (error: unknown) => {
      await finish(prepared.watch());
      throw error;
    });
    return watched(response, prepared.watch({ status: response.status }));
  };
}

/** A usage record that cannot be saved must not fail the caller's request. */
async function finish(watch: ReplyWatch): Promise<void> {
  await watch.end().catch(() => {});
}

/** The same response, whose bytes the watch sees as the caller reads them. */
async function watched(response: Response, watch: ReplyWatch): Promise<Response> {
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
