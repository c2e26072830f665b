import { createHash } from "node:crypto";
import { source } from "./samples.ts";

export const MINUTE = 60_000;

/** A clock that moves only when told, and waits for each timer's work. */
export function testClock() {
  const timers = new Set<{ due: number; run: () => unknown }>();
  let now = Date.UTC(2026, 0, 1);
  return {
    now: () => now,
    after(ms, run) {
      const timer = { due: now + ms, run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    /** With `isAsleep`, timers that came due meanwhile fire late. */
    async advance(ms, { isAsleep = false } = {}) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.due - b.due);
        if (!next || next.due > end) break;
        timers.delete(next);
        now = isAsleep ? end : next.due;
        await next.run();
      }
      now = end;
    },
  };
}

/** A Messages API whose cache lasts five minutes, and whose thinking is signed over the text before it. */
export function timedProvider(clock) {
  const requests = [];
  /** Answers for the next requests, in place of the usual ones. */
  const script = [];
  let warmUntil = 0;

  function answer(text) {
    const body = JSON.parse(text);
    requests.push({ text, body, at: clock.now() });
    const hash = createHash("sha256");
    for (const { cache_control: _, ...block } of body.messages.flatMap(({ content }) => content)) {
      if (block.type !== "thinking") hash.update(JSON.stringify(block));
      else if (block.signature !== hash.copy().digest("hex"))
        return { status: 400, reply: { error: "bound" } };
    }
    const cached = clock.now() < warmUntil ? "cache_read_input_tokens" : "cache_creation_input_tokens";
    const usage = { input_tokens: 0, [cached]: 50_000, output_tokens: body.max_tokens === 0 ? 0 : 10 };
    const { status = 200, ...more } = script.shift() ?? {};
    if (status === 200) warmUntil = clock.now() + 5 * MINUTE;
    const content = [
      { type: "thinking", thinking: "", signature: hash.digest("hex") },
      ...(more.content ?? []),
    ];
    return { status, reply: status === 200 ? { content, usage: { ...usage, ...more.usage } } : {} };
  }
  return {
    requests,
    script,
    answer,
    last: () => requests.at(-1),
    pings: () => requests.filter(({ body }) => body.max_tokens === 0),
    fetch: async (_url, init) => {
      const { status, reply } = answer(String(init.body));
      return Response.json(reply, { status });
    },
  };
}

let calls = 0;

/** A client of {@link timedProvider}. It holds the originals and all its thinking, as a real agent does. */
export class Chat {
  messages = [{ role: "user", content: [{ type: "text", text: "Fix the build." }] }];
  headers: Record<string, string> = {
    "x-api-key": "sk-ant-api03-test",
    "x-claude-code-session-id": `s${++calls}`,
  };
  fields = {};
  thinking = [];

  /** `through` is a fetch. */
  constructor(public through) {}

  async send(fields = {}) {
    const messages = structuredClone(this.messages);
    messages.at(-1).content.at(-1).cache_control = { type: "ephemeral" };
    const request = {
      model: "claude-opus-5-6",
      max_tokens: 4000,
      stream: false,
      messages,
      ...this.fields,
      ...fields,
    };
    const init = { method: "POST", headers: this.headers, body: JSON.stringify(request) };
    const response = await this.through("http://127.0.0.1/v1/messages", init);
    const reply = await response.json();
    if (response.ok) this.thinking = reply.content.slice(0, 1);
    return response.status;
  }

  #reply(block, answer) {
    this.messages.push(
      { role: "assistant", content: [...this.thinking, block] },
      { role: "user", content: [answer] },
    );
    this.thinking = [];
  }

  /** The model runs a command, and gets its output. */
  run(command, output) {
    const id = `toolu_00000000_${++calls}`;
    this.#reply(
      { type: "tool_use", id, name: "Bash", input: { command } },
      { type: "tool_result", tool_use_id: id, content: output },
    );
    return this.send();
  }

  /** The model answers, and the user says something new. */
  say(text) {
    this.#reply({ type: "text", text: "Done." }, { type: "text", text });
    return this.send();
  }

  /** Reads enough files for a sweep to be worth making. */
  async work(files = 10) {
    for (let n = 0; n < files; n++) await this.run(`cat part${calls}.ts`, source(60, `part${calls}x`));
    return this;
  }

  fork() {
    return Object.assign(
      new Chat(this.through),
      structuredClone({ messages: this.messages, thinking: this.thinking }),
    );
  }
}
