import type { AdmittedRequest, RequestRecord, Store, ToolCall } from "@freshcut/core";
import { countReplies, type Lru } from "@freshcut/core/internal";
import type { WireFormat } from "../formats/wire-format.ts";
import { draftRecord, finishRecord, type Outgoing } from "./journal.ts";
import type { KeepWarm } from "./keep-warm.ts";
import type { Prepared, Warning } from "./prepared.ts";
import { ReplyReader } from "./reply-reader.ts";

/** A request that went out, as far as its reply needs it. */
export interface Watched {
  format: WireFormat;
  outgoing: Outgoing;
  admitted: AdmittedRequest;
  /** The reply adds its own to these. */
  warnings: Warning[];
  /** Its record so far, if that was saved before it went out. */
  draft?: RequestRecord;
  /** It counts tokens or compacts. */
  replayOnly?: boolean;
  /** Present if its cache may be kept warm. In shadow mode it has no body. */
  warmth?: { keepWarm: KeepWarm; body?: Buffer; isSubAgent: boolean; isSweeping: boolean };
  /** Set once its sweep is withdrawn. */
  isWithdrawn?: boolean;
}

function usageUnknown({ name }: WireFormat): Warning {
  return {
    code: "usage-unknown",
    message: `The ${name} format found no token counts in a reply, so that request's cost is unknown. The reply had none, was cut short, is over 64 MiB, or is not JSON, NDJSON, server-sent events or an AWS event-stream.`,
  };
}

/** Apart from `prepare`, so that a long reply keeps the request's bytes in memory only if a ping will need them. */
export function watcherOf(watched: Watched, store: Store, repliedCalls: Lru<ToolCall>): Prepared["watch"] {
  const { format, outgoing, admitted, warmth } = watched;
  return (reply) => {
    const status = reply?.status;
    const isAccepted = status !== undefined && status >= 200 && status < 300;
    // A token count may pass where the request itself would not.
    const accepted = isAccepted && !watched.replayOnly ? (admitted.sweep?.provisional ?? []) : [];
    // If this is lost, the reply itself shows in the next request that the sweep was accepted.
    const settled = Promise.allSettled(accepted.map(async (id) => store.sweeps?.settle(id, "accepted")));
    const reader = new ReplyReader(format, reply?.encoding);
    const learnCalls = (): void => {
      for (const call of reader.reply.calls ?? []) repliedCalls.set(call.id, call);
    };
    return {
      write(chunk) {
        reader.write(chunk);
        learnCalls();
      },
      async end() {
        const { usage, droppedReasoning, calls = [] } = reader.end();
        learnCalls();
        // A token count is not billed.
        if (watched.replayOnly && !usage) return undefined;
        if (isAccepted && !usage) watched.warnings.push(usageUnknown(format));
        const record = {
          ...(watched.draft ?? draftRecord(outgoing, admitted)),
          status,
          usage,
          droppedReasoning,
        };
        if (record.swept?.made && watched.isWithdrawn) record.swept.made.isWithdrawn = true;

        const { cache, entries } = outgoing;
        const repeater = reply?.repeater;
        if (warmth && cache && isAccepted && (repeater || !warmth.body)) {
          warmth.keepWarm.start({
            record,
            format,
            cache,
            sent: warmth.body && repeater && { body: warmth.body, repeater },
            replies: countReplies(entries),
            ending: calls.length > 0 ? "call" : "answer",
            isSubAgent: warmth.isSubAgent,
            isSweeping: warmth.isSweeping,
          });
        }
        await settled;
        const finished = await finishRecord(store, record, outgoing, admitted);
        // Its pings belong to the conversation that it joined.
        record.conversation = finished.conversation;
        return finished;
      },
    };
  };
}
