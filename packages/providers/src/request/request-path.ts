import {
  type AdmittedRequest,
  type Entry,
  FreshcutError,
  type Pruner,
  type RequestRecord,
  systemClock,
  type ToolCall,
} from "@freshcut/core";
import { Lru } from "@freshcut/core/internal";
import { anthropicFormat } from "../formats/anthropic.ts";
import { chatFormat } from "../formats/chat.ts";
import { geminiFormat } from "../formats/gemini.ts";
import { responsesFormat } from "../formats/responses.ts";
import type { RequestHead, WireFormat, WireRequest } from "../formats/wire-format.ts";
import { parseJson, string } from "../json/access.ts";
import { JSON_LIMITS } from "../json/budget.ts";
import { extentOf } from "../json/scan.ts";
import { spliceStrings } from "../json/splice.ts";
import { clientOf } from "./clients.ts";
import { decompress } from "./decompress.ts";
import { recordRequest, type Sent } from "./journal.ts";
import { ReplyReader } from "./reply-reader.ts";

const BUILT_IN_FORMATS = [responsesFormat, chatFormat, anthropicFormat, geminiFormat];
const REMEMBERED_CALLS = 2000;
/** The JSON values allowed for a result and its call, where the limit on results is raised. */
const VALUES_PER_RESULT = 50;

/** The most that one request may hold. Past any of these it is refused. */
export interface RequestLimits {
  /** Bytes after decompression. Default: 128 MiB. */
  decodedBytes: number;
  /** Nesting of arrays and objects. Default: 256. */
  depth: number;
  /** Texts of tool results. Default: 20,000. A body may hold 50 JSON values for each, and at least a million. */
  results: number;
}

const DEFAULT_LIMITS: RequestLimits = {
  decodedBytes: 128 * 1024 * 1024,
  depth: JSON_LIMITS.depth,
  results: 20_000,
};

/** How requests are read. */
export interface RequestPathOptions {
  /** Your own wire formats. They are tried before the built-in ones. */
  formats?: readonly WireFormat[];
  /** Overrides for the limits. */
  limits?: Partial<RequestLimits>;
}

/** What was found in a request. */
export interface ReadRequest {
  /** The conversation as the client sent it. */
  entries: readonly Entry[];
  /** Its decisions. */
  admitted: AdmittedRequest;
  /** The client's own id for the conversation. */
  conversationHint?: string;
}

/** A request that is ready for the provider. */
export interface Prepared {
  /** The bytes to send. If they are not the bytes that came in, they are not compressed. */
  body: Buffer;
  /** Whether any result's text changed. */
  changed: boolean;
  /** Absent if the body could not be parsed. */
  read?: ReadRequest;
  /** Call this once: with the reply's status and encoding, or with nothing if no reply came. */
  watch(reply?: { status: number; encoding?: string }): ReplyWatch;
}

/** Takes a copy of a reply while the reply itself is relayed. */
export interface ReplyWatch {
  /** Takes the next bytes. */
  write(chunk: Uint8Array): void;
  /** Notes the usage in the store. A rejection costs that record, and nothing else. */
  end(): Promise<RequestRecord | undefined>;
}

/** The one way from a client's bytes to a provider's, shared by the proxy and the fetch wrapper. */
export interface RequestPath {
  /** The format of POSTs to this path, if it is one that we read. */
  formatFor(path: string): WireFormat | undefined;
  /** Decides the request's results and splices them in. Rejects if the request must not be forwarded. */
  prepare(format: WireFormat, head: RequestHead, body: Buffer, signal?: AbortSignal): Promise<Prepared>;
}

const UNWATCHED: ReplyWatch = { write() {}, end: async () => undefined };

/** Makes the request path. Use it to put Freshcut into a server of your own. */
export function createRequestPath(pruner: Pruner, options: RequestPathOptions = {}): RequestPath {
  const formats = [...(options.formats ?? []), ...BUILT_IN_FORMATS];
  const clock = pruner.clock ?? systemClock;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const maxValues = Math.max(JSON_LIMITS.values, limits.results * VALUES_PER_RESULT);
  /** Where the server holds the history, a result's call was last seen in a reply. */
  const repliedCalls = new Lru<ToolCall>(REMEMBERED_CALLS);

  function read(
    format: WireFormat,
    head: RequestHead,
    body: Buffer,
  ): { bytes: Buffer; request: WireRequest } | undefined {
    const bytes = decompress(body, string(head.headers["content-encoding"]), limits.decodedBytes);
    if (!bytes) return undefined;
    const { depth, values } = extentOf(bytes, { depth: limits.depth, values: maxValues });
    if (depth > limits.depth) throw overLimit(`nests deeper than ${limits.depth} levels`);
    if (values > maxValues) throw overLimit(`holds more than ${maxValues} JSON values`);
    const json = parseJson(bytes.toString());
    if (json === undefined) return undefined;

    const request = format.readRequest(json, head);
    const results = request.entries.filter((entry) => entry.kind === "result");
    if (results.length > limits.results) throw overLimit(`holds more than ${limits.results} tool results`);
    if (request.serverHoldsHistory) for (const result of results) result.call ??= repliedCalls.get(result.id);
    return { bytes, request };
  }

  async function prepare(
    format: WireFormat,
    head: RequestHead,
    body: Buffer,
    signal?: AbortSignal,
  ): Promise<Prepared> {
    const parsed = read(format, head, body);
    if (!parsed) return { body, changed: false, watch: () => UNWATCHED };

    const { entries, model, replayOnly, serverHoldsHistory } = parsed.request;
    const { branchHint, subscription, ...client } = clientOf(head);
    const conversationHint = client.conversationHint ?? parsed.request.conversationHint;
    const admitted = await pruner.admitRequest({
      entries,
      model,
      replayOnly,
      signal,
      conversationHint,
      withoutPointers: serverHoldsHistory || client.collapsesHistory,
    });
    const edits = admitted.results.flatMap(({ index, decision: { text } }) => {
      const entry = entries[index];
      return text !== null && entry?.kind === "result" ? [{ path: entry.path, text }] : [];
    });
    const hasHistory = !serverHoldsHistory && !replayOnly;
    const sent = { at: clock.now(), admitted, entries, model, branchHint, subscription, hasHistory };

    return {
      body: edits.length > 0 ? spliceStrings(parsed.bytes, edits) : body,
      changed: edits.length > 0,
      read: { entries, admitted, conversationHint },
      watch: watcherOf(format, sent, replayOnly),
    };
  }

  /** Apart from `prepare`, so that a long reply does not keep the request's own bytes in memory. */
  function watcherOf(format: WireFormat, sent: Sent, replayOnly: boolean | undefined): Prepared["watch"] {
    return ({ status, encoding }: { status?: number; encoding?: string } = {}) => {
      const reader = new ReplyReader(format, encoding);
      const learnCalls = (): void => {
        for (const call of reader.reply.calls ?? []) repliedCalls.set(call.id, call);
      };
      return {
        write(chunk) {
          reader.write(chunk);
          learnCalls();
        },
        async end() {
          const { usage, droppedReasoning } = reader.end();
          learnCalls();
          // A token count is not billed.
          return replayOnly && !usage
            ? undefined
            : recordRequest(pruner.store, { ...sent, status, usage, droppedReasoning });
        },
      };
    };
  }

  return { formatFor: (path) => formats.find((format) => format.matches(path)), prepare };
}

function overLimit(what: string): FreshcutError {
  return new FreshcutError("limit-exceeded", `The request ${what}, which is over Freshcut's limit.`);
}
