import type { Entry, ToolCall, Usage } from "@freshcut/core";
import type { WireFormat } from "@freshcut/providers";
import { entriesUpTo, type Link, type RecordedRequest } from "./transcript.ts";

/** The entries of a piece of a request, read by the same code that reads live traffic. */
export function entriesIn(format: WireFormat, body: object): Entry[] {
  return format.readRequest(body, { path: "", headers: {} }).entries;
}

let callsSoFar = 0;

/** Builds one branch's requests from its messages, in the order in which they were written. */
export class Recorder {
  readonly requests: RecordedRequest[] = [];
  /** The last message of the context. Set it to an earlier one to rewind. */
  head: Link | undefined;
  /** The request whose reply is being written. Unset it to start another, or set it to go on with an earlier one. */
  open: RecordedRequest | undefined;
  readonly #unanswered = new Map<string, ToolCall[]>();
  readonly #answered = new Map<string, ToolCall>();
  #wasCompacted = false;
  #now: number | undefined;
  /** A request goes out as soon as the user or a tool has spoken. A reply's own time is when it was finished. */
  #askedAt: number | undefined;

  /** Dates what is added from now on, by a date in text or in epoch milliseconds. Anything else is passed over. */
  setTime(time: unknown): void {
    if (typeof time !== "string" && typeof time !== "number") return;
    this.#now = new Date(time).getTime() || this.#now;
  }

  /** Adds entries. A model's go to the open reply, and any other closes it. */
  add(entries: readonly Entry[], about: { model?: string; usage?: Usage } = {}): void {
    entries.forEach((entry, index) => {
      if (entry.kind === "model" || entry.kind === "call") {
        const request = this.#reply();
        request.model ??= about.model;
        request.usage = about.usage ?? request.usage;
        request.reply.entries.push(
          entry.kind === "call" ? { kind: "call", call: this.#ask(entry.call) } : entry,
        );
        return;
      }
      this.open = undefined;
      this.#askedAt = this.#now;
      const added = entry.kind === "result" ? this.#answer(entry, entries[index - 1]) : entry;
      this.head = { entries: [added], before: this.head };
    });
  }

  say(kind: "system" | "user", text: string | undefined): void {
    if (text) this.add([{ kind, text }]);
  }

  /** Starts a new context, with what `keep` chooses of the old one. */
  compact(keep: (entries: Entry[]) => Entry[] = () => []): void {
    this.head = { entries: keep(entriesUpTo(this.head)) };
    this.open = undefined;
    this.#wasCompacted = true;
  }

  #reply(): RecordedRequest {
    if (this.open) return this.open;
    this.head = { entries: [], before: this.head };
    this.open = { reply: this.head, followsCompaction: this.#wasCompacted, at: this.#askedAt };
    this.#wasCompacted = false;
    this.requests.push(this.open);
    return this.open;
  }

  /** Transcripts redact and reuse ids, so each call gets one of its own, as providers give them. */
  #ask(recorded: ToolCall): ToolCall {
    const call = { ...recorded, id: `recorded_call_${++callsSoFar}` };
    this.#unanswered.set(recorded.id, [...(this.#unanswered.get(recorded.id) ?? []), call]);
    return call;
  }

  #answer({ id, text, isError }: Extract<Entry, { kind: "result" }>, before: Entry | undefined): Entry {
    const isNextPart = before?.kind === "result" && before.id === id;
    const call = (isNextPart ? undefined : this.#unanswered.get(id)?.shift()) ?? this.#answered.get(id);
    if (call) this.#answered.set(id, call);
    return { kind: "result", id: call?.id ?? id, text, call, isError };
  }
}
