import { number, object, objects, string } from "@freshcut/providers/json";

export function usageOf(reply) {
  const { prompt, cached, reply: output } = object(object(reply).tokens);
  return number(prompt) === undefined
    ? undefined
    : { input: prompt, cacheRead: number(cached), output: number(output) };
}

/** @type {import("@freshcut/providers").WireFormat} */
export const acmeFormat = {
  name: "acme",
  matches: (path) => path.endsWith("/turns"),
  readRequest(body) {
    const calls = new Map();
    const entries = objects(object(body).turns).flatMap((turn, index) => {
      const [id, text] = [string(turn.id) ?? "", string(turn.text)];
      if (turn.from === "user") return { kind: "user", text: text ?? "" };
      // A result says where its text is. Freshcut changes that one string, and no other byte.
      if (turn.from === "tool")
        return text === undefined
          ? []
          : { kind: "result", id, text, call: calls.get(id), path: ["turns", index, "text"] };
      const made = objects(turn.calls).map((call) => ({
        id: string(call.id) ?? "",
        tool: string(call.name) ?? "",
        input: call.args,
      }));
      for (const call of made) calls.set(call.id, call);
      return [{ kind: "model", text: text ?? "" }, ...made.map((call) => ({ kind: "call", call }))];
    });
    return { entries, model: string(object(body).model) };
  },
  readReply: (event, soFar) => ({ ...soFar, usage: usageOf(event) ?? soFar.usage }),
  errorBody: (status, message) => ({ problem: { status, message } }),
};
