import { codex as known } from "@freshcut/core/internal";
import { responsesFormat, tokenCount } from "@freshcut/providers/internal";
import { type JsonObject, number, object, objects, string } from "@freshcut/providers/json";
import type { Reader } from "../reader.ts";
import { entriesIn, Recorder } from "../recorder.ts";

/** A tool that Codex runs itself may log its result as `{ content }`. */
function entriesOf(item: JsonObject): ReturnType<typeof entriesIn> {
  return entriesIn(responsesFormat, {
    input: [{ ...item, output: object(item.output).content ?? item.output }],
  });
}

class Rollout extends Recorder {
  #model: string | undefined;
  #instructions: string | undefined;
  #totals = "";

  take(line: JsonObject): void {
    this.setTime(line.timestamp);
    const payload = object(line.payload);
    if (line.type === "session_meta")
      this.#instructions ??= string(object(payload.base_instructions).text) ?? "";
    else if (line.type === "turn_context") this.#model = string(payload.model) ?? this.#model;
    else if (line.type === "response_item") this.#takeItem(payload);
    else if (line.type === "compacted") this.#takeCompaction(payload);
    else if (payload.type === "token_count") this.#takeUsage(object(payload.info));
    else if (payload.type === "thread_rolled_back") this.#rollBack(number(payload.num_turns) ?? 0);
    // The first rollouts had no envelope.
    else if (/^(?:message|reasoning)$|_call(?:_output)?$/.test(string(line.type) ?? "") && !line.payload)
      this.#takeItem(line);
  }

  #takeItem(item: JsonObject): void {
    const entries = entriesOf(item);
    // Newer versions send the instructions as the first message too.
    const isRepeated = entries.some((entry) => entry.kind === "system" && entry.text === this.#instructions);
    if (!this.head && entries.length > 0 && !isRepeated) this.say("system", this.#instructions);
    this.add(entries, { model: this.#model });
  }

  #takeCompaction({ replacement_history: history, message }: JsonObject): void {
    this.compact((entries) => entries.slice(0, 1).filter(({ kind }) => kind === "system"));
    const kept = objects(history).flatMap(entriesOf);
    this.add(kept.filter(({ kind }) => kind === "user" || kind === "system"));
    if (!history) this.say("user", string(message));
  }

  /** A count is repeated unchanged whenever the rate limits move. */
  #takeUsage(info: JsonObject): void {
    const [totals, last, request] = [
      JSON.stringify(info.total_token_usage),
      object(info.last_token_usage),
      this.requests.at(-1),
    ];
    if (!tokenCount(last.input_tokens) || totals === this.#totals || !request) return;
    this.#totals = totals;
    request.usage ??= {
      input: tokenCount(last.input_tokens),
      cacheRead: tokenCount(last.cached_input_tokens),
      output: tokenCount(last.output_tokens),
    };
    this.open = undefined;
  }

  #rollBack(turns: number): void {
    for (let left = turns; left > 0 && this.head?.before; this.head = this.head.before) {
      if (this.head.entries[0]?.kind === "user") left--;
    }
    this.open = undefined;
  }
}

export const codex: Reader = {
  agent: known.id,
  recognises: (line) =>
    line.type === "session_meta" || line.type === "response_item" || line.record_type === "state",
  read(lines) {
    const rollout = new Rollout();
    for (const line of lines) rollout.take(line);
    const hasPlan = lines.some(({ payload }) => object(object(payload).rate_limits).plan_type);
    return [{ branches: [rollout.requests], login: hasPlan ? "subscription" : "key" }];
  },
};
