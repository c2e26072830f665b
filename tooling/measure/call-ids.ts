import { randomUUID } from "node:crypto";
import type { Entry } from "@freshcut/core";

/** Gives one branch's calls ids like a provider's. Some transcripts have none, and a resumed one repeats another's. */
export class CallIds {
  readonly #ids = new Map<Entry, string>();

  /** The id under which a call or a result was sent. */
  of(entry: Entry): string {
    const id = this.#ids.get(entry) ?? `call_${randomUUID().replaceAll("-", "")}`;
    this.#ids.set(entry, id);
    return id;
  }

  /** A prompt as an API takes it: with these ids, no empty message, and one text for each result. */
  sendable(prompt: readonly Entry[]): Entry[] {
    const byRecordedId = new Map<string, string>();
    const entries: Entry[] = [];
    for (const entry of prompt) {
      if (entry.kind === "call") {
        byRecordedId.set(entry.call.id, this.of(entry));
        entries.push({ kind: "call", call: { ...entry.call, id: this.of(entry) } });
      } else if (entry.kind === "result") {
        const id = byRecordedId.get(entry.id) ?? this.of(entry);
        this.#ids.set(entry, id);
        const last = entries.at(-1);
        if (last?.kind === "result" && last.id === id) last.text += `\n${entry.text}`;
        else entries.push({ ...entry, id });
      } else if (entry.text !== "") entries.push(entry);
    }
    return entries;
  }
}
