import { type RequestRecord, type Store } from "@freshcut/core";
import { eachRecord } from "@freshcut/core/internal";

/** Requests of other conversations may lie between a request and the one that it follows. */
const LOOK_BACK = 200;
const LONGEST_PAUSE_MS = 7 * 24 * 3_600_000;

/** Whether `later` goes on from `earlier`'s reply, or tries it again after a failure. */
function follows(later: RequestRecord, earlier: RequestRecord): boolean {
  const { prompt, ping, status, usage } = earlier;
  if (!prompt || prompt.firstResult !== undefined || ping) return false;
  if (earlier.conversation === later.conversation || earlier.at > later.at) return false;
  const hasFailed = status !== undefined && status >= 400 && !usage;
  return prompt.id === (hasFailed ? later.prompt?.id : later.prompt?.parent);
}

/** Conversations may open with the same words, so each request is claimed by one follower only. */
async function claimEarlier(store: Store, record: RequestRecord): Promise<RequestRecord | undefined> {
  const since = Math.max(0, record.at - LONGEST_PAUSE_MS);
  for (const earlier of await store.list("requests", { since, limit: LOOK_BACK })) {
    if (!follows(record, earlier)) continue;
    if (await store.claim(`follows-${earlier.id}`, record.id, LONGEST_PAUSE_MS)) return earlier;
  }
  return undefined;
}

/**
 * Until its first tool result, nothing names a conversation whose client sends no id. This joins a request
 * to the one that it follows, and gives the conversation that both are then in.
 */
export async function joinConversation(store: Store, record: RequestRecord): Promise<string> {
  const earlier = await claimEarlier(store, record);
  if (!earlier) return record.conversation;
  if (record.prompt?.firstResult === undefined) return earlier.conversation;

  // Decisions name their conversation for ever, so it is the earlier requests that move.
  for await (const moved of eachRecord(store, "requests", { conversation: earlier.conversation })) {
    if (moved.prompt?.firstResult === undefined)
      await store.save("requests", { ...moved, conversation: record.conversation });
  }
  return record.conversation;
}
