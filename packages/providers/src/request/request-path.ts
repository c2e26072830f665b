import type { Pruner } from "@freshcut/core";
import { anthropicFormat } from "../formats/anthropic.ts";
import { chatFormat } from "../formats/chat.ts";
import { geminiFormat } from "../formats/gemini.ts";
import { responsesFormat } from "../formats/responses.ts";
import type { RequestHead, WireFormat } from "../formats/wire-format.ts";
import { type RequestPathOptions, sharedBy } from "./options.ts";
import { prepare } from "./prepare.ts";
import type { Prepared } from "./prepared.ts";

const BUILT_IN_FORMATS = [responsesFormat, chatFormat, anthropicFormat, geminiFormat];

/** The one way from a client's bytes to a provider's, shared by the proxy and the fetch wrapper. */
export interface RequestPath {
  /** The format of POSTs to this path, if it is one that we read. */
  formatFor(path: string): WireFormat | undefined;
  /** Decides the request's results and splices them in. Rejects if the request must not be forwarded. */
  prepare(format: WireFormat, head: RequestHead, body: Buffer, signal?: AbortSignal): Promise<Prepared>;
  /** Stops the pings. */
  close(): Promise<void>;
}

/**
 * Makes the request path. Use it to put Freshcut into a server of your own.
 *
 * @example
 * ```ts
 * const requestPath = createRequestPath(pruner);
 * const format = requestPath.formatFor("/v1/messages");
 * const prepared = await requestPath.prepare(format, { path: "/v1/messages", headers }, body);
 * const reply = await fetch(upstream, { method: "POST", body: prepared.body });
 * ```
 */
export function createRequestPath(pruner: Pruner, options: RequestPathOptions = {}): RequestPath {
  const formats = [...(options.formats ?? []), ...BUILT_IN_FORMATS];
  const shared = sharedBy(pruner, options);
  return {
    formatFor: (path) => formats.find((format) => format.matches(path)),
    prepare: (format, head, body, signal) => prepare({ format, head, body, signal }, shared),
    async close() {
      await shared.keepWarm?.close();
      await shared.departures.catchUp();
    },
  };
}
