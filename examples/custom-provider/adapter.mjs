import { usageOf } from "./format.mjs";

const turnOf = (message) =>
  message.role === "model" ? message.turn.raw : { from: message.role, id: message.id, text: message.text };

/** @type {(model: string, options: import("@freshcut/providers").AdapterOptions) => import("@freshcut/core").ModelAdapter} */
export function acme(model, { baseURL, apiKey = "", fetch = globalThis.fetch }) {
  async function post(body, signal) {
    const response = await fetch(`${baseURL}/turns`, {
      method: "POST",
      headers: { "x-acme-key": apiKey },
      body: JSON.stringify({ model, ...body }),
      signal,
    });
    if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
    return response.json();
  }

  return {
    model,
    // All that the optimizer needs.
    async complete({ instructions, input, schema, signal }) {
      const reply = await post(
        { system: instructions, turns: [{ from: "user", text: input }], schema },
        signal,
      );
      return { text: reply.text, usage: usageOf(reply) };
    },
    // Optional: it makes this a main model for the study runner.
    async converse({ instructions, messages, tools, signal }) {
      const reply = await post({ system: instructions, tools, turns: messages.map(turnOf) }, signal);
      const { text, calls } = reply;
      return {
        text,
        usage: usageOf(reply),
        calls: calls.map(({ id, name, args }) => ({ id, tool: name, input: args })),
        raw: { from: "model", text, calls },
      };
    },
  };
}
