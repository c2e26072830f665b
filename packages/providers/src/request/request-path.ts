import { type Entry, type Pruner, type SweepRequest, systemClock, type ToolCall } from "@freshcut/core";
import {
  asksForSummary,
  charsIn,
  countReplies,
  Lru,
  startsFromSummary,
  sweepsOf,
} from "@freshcut/core/internal";
import { isCacheCold } from "../cache/cold-cache.ts";
import { KeepWarm, type KeepWarmOptions } from "../cache/keep-warm.ts";
import { whyNoPing } from "../cache/may-ping.ts";
import { anthropicFormat } from "../formats/anthropic.ts";
import { chatFormat } from "../formats/chat.ts";
import { geminiFormat } from "../formats/gemini.ts";
import { responsesFormat } from "../formats/responses.ts";
import type { RequestHead, Signer, WireFormat } from "../formats/wire-format.ts";
import { aboutOf, draftRecord, type Outgoing } from "../journal/journal.ts";
import { trailOf } from "../journal/trail.ts";
import { type Watched, watcherOf } from "../journal/watcher.ts";
import { clientOf } from "./clients.ts";
import { DEFAULT_LIMITS, parseBody, type RequestLimits } from "./parse-body.ts";
import type { Prepared, ReplyWatch } from "./prepared.ts";
import { rewrite } from "./rewrite.ts";
import { bodySignatureOf, changedAfterSigning, leftAlone, namingFailure } from "./signing.ts";
import { withWithdrawal } from "./withdrawal.ts";

const BUILT_IN_FORMATS = [responsesFormat, chatFormat, anthropicFormat, geminiFormat];
const REMEMBERED_CALLS = 2000;
const REMEMBERED_CALL_CHARS = 8_000_000;

/** How requests are read. */
export interface RequestPathOptions {
  /** Your own wire formats. They are tried before the built-in ones. */
  formats?: readonly WireFormat[];
  /** Overrides for the limits. */
  limits?: Partial<RequestLimits>;
  /** Renew an idle conversation's cache just before it expires. This spends money, and only with an API key. */
  keepWarm?: boolean | KeepWarmOptions;
  /** Stub old outputs at a new user turn, once the cache has expired. This edits history, and omits Claude's earlier thinking. */
  sweep?: boolean | Pick<SweepRequest, "scorer">;
  /** Signs requests after pruning, where their format has no `sign`. Without either, a signed body is left alone. */
  sign?: Signer;
  /** Record the start of each conversation's first prompt, masked, and its project's name. Default: off. */
  titles?: boolean;
}

/** The one way from a client's bytes to a provider's, shared by the proxy and the fetch wrapper. */
export interface RequestPath {
  /** The format of POSTs to this path, if it is one that we read. */
  formatFor(path: string): WireFormat | undefined;
  /** Decides the request's results and splices them in. Rejects if the request must not be forwarded. */
  prepare(format: WireFormat, head: RequestHead, body: Buffer, signal?: AbortSignal): Promise<Prepared>;
  /** Stops the pings. */
  close(): Promise<void>;
}

const UNWATCHED: ReplyWatch = { write() {}, end: async () => undefined };

/** Results before this are old, so each is decided as kept, and stays whole if a later request can be changed. */
const AS_IF_ANSWERED: Entry = { kind: "model", text: "" };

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
  const { store } = pruner;
  const clock = pruner.clock ?? systemClock;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  /** Where the server holds the history, a result's call was last seen in a reply. */
  const repliedCalls = new Lru<ToolCall>(REMEMBERED_CALLS, {
    maxSize: REMEMBERED_CALL_CHARS,
    sizeOf: (call) => charsIn([{ kind: "call", call }]),
  });
  const keepWarm = options.keepWarm
    ? new KeepWarm(store, clock, options.keepWarm === true ? {} : options.keepWarm)
    : undefined;
  if (options.sweep) sweepsOf(store);

  async function prepare(
    format: WireFormat,
    head: RequestHead,
    body: Buffer,
    signal?: AbortSignal,
  ): Promise<Prepared> {
    const parsed = parseBody(format, head, body, limits, repliedCalls);
    const signer = format.sign ?? options.sign;
    const sign = signer && namingFailure(signer);
    if (!parsed) return { body, changed: false, sign, watch: () => UNWATCHED };

    const { warnings } = parsed;
    const signature = sign ? undefined : bodySignatureOf(head);

    const { entries, model, tools, replayOnly, serverHoldsHistory } = parsed.request;
    const compacts = parsed.request.compacts || asksForSummary(entries);
    const { branchHint, subscription, isSubAgent, ...client } = clientOf(head);
    const conversationHint = client.conversationHint ?? parsed.request.conversationHint;
    const hasHistory = !serverHoldsHistory && !replayOnly;
    const cache = hasHistory ? parsed.request.cache : undefined;
    const outgoing: Outgoing = {
      at: clock.now(),
      entries,
      model,
      tools,
      compacts: compacts || startsFromSummary(entries) || undefined,
      branchHint,
      subscription,
      hasHistory,
      cache,
    };
    const admitted = await pruner.admitRequest({
      entries: signature ? [...entries, AS_IF_ANSWERED] : entries,
      model,
      replayOnly,
      signal,
      conversationHint,
      tools,
      withoutPointers: serverHoldsHistory || client.collapsesHistory,
      sweep: signature ? undefined : sweepFor(outgoing),
    });
    const sent = rewrite(parsed.bytes, entries, admitted);
    const changed = sent !== parsed.bytes;
    if (signature) warnings.push(changed ? changedAfterSigning(signature) : leftAlone(signature));

    const watched: Watched = {
      format,
      draft: draftRecord({ ...outgoing, at: clock.now() }, admitted),
      provisional: admitted.sweep?.provisional ?? [],
      isUnnamed: !conversationHint,
      about: isSubAgent ? undefined : aboutOf(parsed.request, client.agent, options.titles),
      trail: hasHistory ? trailOf(entries, admitted) : undefined,
      replayOnly,
      warnings,
    };
    if ((hasHistory || compacts) && (keepWarm || options.sweep)) {
      keepWarm?.notice(watched.draft);
      // Other replicas, and this one after a crash, must know that the cache was used.
      await store.save("requests", watched.draft).catch(() => {});
    }
    if (keepWarm && !replayOnly && !compacts && !cache?.isKeepAlive) {
      const obstacle = whyNoPing(client.login, cache, signature !== undefined);
      // A side request, such as one for a title, is not meant to be cached.
      if (obstacle && (cache || admitted.results.length > 0)) warnings.push(obstacle);
      if (!obstacle && cache) {
        watched.warmth = keepWarm.expect({
          format,
          cache,
          isSubAgent,
          isSweeping: Boolean(options.sweep),
          replies: countReplies(entries),
          body: pruner.shadow ? undefined : sent,
        });
      }
    }
    const prepared: Prepared = {
      body: changed ? sent : body,
      changed,
      sign,
      warnings,
      read: { entries, admitted, conversationHint },
      watch: watcherOf(watched, store, repliedCalls),
    };
    const isProvisional = (admitted.sweep?.provisional.length ?? 0) > 0 && !replayOnly;
    return isProvisional
      ? withWithdrawal(prepared, watched, store, () => prepare(format, head, body, signal))
      : prepared;
  }

  function sweepFor(outgoing: Outgoing): SweepRequest | undefined {
    const { cache } = outgoing;
    if (!options.sweep || !cache) return undefined;
    return {
      ...(options.sweep !== true && options.sweep),
      isCacheCold: (conversation) => !cache.isKeepAlive && isCacheCold(store, conversation, outgoing, cache),
    };
  }

  return {
    formatFor: (path) => formats.find((format) => format.matches(path)),
    prepare,
    close: async () => keepWarm?.close(),
  };
}
