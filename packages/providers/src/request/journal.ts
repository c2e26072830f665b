import { createHash } from "node:crypto";
import {
  type About,
  type AdmittedRequest,
  type Continuation,
  type Entry,
  type RequestRecord,
  type Store,
  textOf,
} from "@freshcut/core";
import { cacheStateOf, promptPrint, sha256, titleAndProject } from "@freshcut/core/internal";
import type { CacheUse, WireRequest } from "../formats/wire-format.ts";
import { joinConversation } from "./join-conversation.ts";

/** Side requests, sub-agents and pings may lie between a request and the one before it on its branch. */
const LOOK_BACK = 30;

/** A request that is about to go out. */
export interface Outgoing extends Pick<RequestRecord, "at" | "model" | "subscription"> {
  entries: readonly Entry[];
  branchHint: string;
  /** The request carries its whole history, which the next one should continue. */
  hasHistory: boolean;
  cache?: CacheUse;
  /** The client gave no id for the conversation. */
  isUnnamed?: boolean;
  about?: About;
}

/** What a request shows of its conversation. Without `titles`, that is no more than the agent's name. */
export function aboutOf(
  { entries, tools }: WireRequest,
  agent: string | undefined,
  titles: boolean = false,
): About | undefined {
  const about = { agent, ...(titles && titleAndProject(entries)) };
  if (!Object.values(about).some(Boolean)) return undefined;
  return tools?.length ? about : { ...about, isTentative: true };
}

/** Whether the conversation's recent records say as much as `about` does. */
function isRecorded(about: About, recent: readonly RequestRecord[]): boolean {
  return recent.some(({ about: known }) => known && (about.isTentative || !known.isTentative));
}

/** A record of a request in which nothing was decided or saved. */
export function emptyRecord(
  head: Pick<RequestRecord, "id" | "at" | "conversation" | "branch">,
): RequestRecord {
  return {
    v: 1,
    ...head,
    saved: { fresh: 0, old: 0 },
    recovered: { fresh: 0, old: 0 },
    shadow: { fresh: 0, old: 0 },
    decided: { results: 0, shortened: 0 },
  };
}

/** All of a request's record that is known before its reply. */
export function draftRecord(outgoing: Outgoing, admitted: AdmittedRequest): RequestRecord {
  const { at, model, subscription, entries, branchHint, hasHistory, cache } = outgoing;
  const { id, conversation, results, receipts } = admitted;
  const branch = branchHint ? sha256(branchHint).slice(0, 8) : "main";
  const record = { ...emptyRecord({ id, at, conversation, branch }), model, subscription };
  for (const { decision, isFresh } of results) {
    for (const kind of ["saved", "recovered", "shadow"] as const)
      record[kind][isFresh ? "fresh" : "old"] += decision.tokens[kind];
  }
  return {
    ...record,
    decided: {
      results: receipts.length,
      shortened: receipts.filter(({ status }) => status === "shortened").length,
    },
    prompt: hasHistory ? promptPrint(entries, branchHint, results[0]?.decision.id) : undefined,
    cache: cache && { lifetimeMs: cache.lifetimeMs },
    ping: cache?.isKeepAlive ? "client" : undefined,
    swept: sweptIn(admitted),
  };
}

function sweptIn({ sweep, results }: AdmittedRequest): RequestRecord["swept"] {
  if (!sweep) return undefined;
  const { made, shadowTokens } = sweep;
  return {
    tokens: results.reduce((sum, { stub }) => sum + (stub?.savedTokens ?? 0), 0),
    shadowTokens,
    made: made && {
      id: made.id,
      outputs: made.stubs.length,
      omitsReasoning: made.omitsReasoning,
      isShadow: made.state === "shadow",
      isWithdrawn: false,
    },
  };
}

/** Saves a request's record, and notes on the one before it whether this continued it unchanged. */
export async function finishRecord(
  store: Store,
  answered: RequestRecord,
  { entries, isUnnamed, about }: Outgoing,
  admitted: AdmittedRequest,
): Promise<RequestRecord> {
  const record = { ...answered };
  const firstResult = admitted.results[0]?.decision.id;
  const lastResult = admitted.results.at(-1)?.decision.id;
  const listRecent = (): Promise<RequestRecord[]> =>
    store.list("requests", { conversation: record.conversation, limit: LOOK_BACK });
  let recent = record.prompt || about ? await listRecent() : [];
  if (record.prompt && isUnnamed && recent.every(({ id }) => id === record.id)) {
    // A join that fails must not cost the record.
    record.conversation = await joinConversation(store, record).catch(() => record.conversation);
    recent = await listRecent();
  }
  if (about && !isRecorded(about, recent)) record.about = about;
  record.cache = cacheStateOf(record, recent);

  if (record.prompt && firstResult && lastResult) {
    // A request that was refused left nothing to continue.
    const previous = recent.find(
      ({ branch, history, status = 200 }) => branch === record.branch && history && status < 400,
    );
    const digests = digestsOf(entries, admitted, previous?.history?.entries ?? 0);
    record.history = { entries: entries.length, digest: digests.whole, firstResult, lastResult };
    if (previous?.history) {
      await store.save("requests", {
        ...previous,
        next: continuationOf(previous.history, digests.prefix, admitted),
      });
    }
  }
  await store.save("requests", record);
  return record;
}

function continuationOf(
  before: NonNullable<RequestRecord["history"]>,
  prefix: string | undefined,
  { results, sweep }: AdmittedRequest,
): Continuation {
  if (prefix === before.digest) return "continued";
  if (sweep?.made?.state === "provisional" || sweep?.provisional.length) return "swept";
  const holds = (id: string): boolean => results.some(({ decision }) => decision.id === id);
  if (!holds(before.firstResult)) return "compacted";
  return holds(before.lastResult) && prefix !== undefined ? "changed" : "rewound";
}

/** Hashes of the history as it was sent: all of it, and its first `prefixLength` entries. */
function digestsOf(
  entries: readonly Entry[],
  admitted: AdmittedRequest,
  prefixLength: number,
): { whole: string; prefix?: string } {
  const decisions = new Map(admitted.results.map(({ index, decision }) => [index, decision]));
  const hash = createHash("sha256");
  let prefix: string | undefined;
  entries.forEach((entry, index) => {
    const decision = decisions.get(index);
    // A decision's id already covers the original text.
    hash
      .update(`\0${entry.kind}\0`)
      .update(decision ? `${decision.id}${decision.text ?? ""}` : textOf(entry));
    if (index + 1 === prefixLength) prefix = hash.copy().digest("hex");
  });
  return { whole: hash.digest("hex"), prefix };
}
