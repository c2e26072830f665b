import { connect, textsOf } from "./client.js";
import { host } from "./node-host.js";

function entriesOf(message) {
  const { role, content } = message;
  if (role === "user") return textsOf(content).map((text) => ({ kind: "user", text }));
  if (role === "toolResult") {
    const result = { kind: "result", id: message.toolCallId, isError: message.isError };
    return textsOf(content).map((text) => ({ ...result, text }));
  }
  // pi does not send a reply that failed or was interrupted.
  if (role !== "assistant" || message.stopReason === "error" || message.stopReason === "aborted") return [];
  return content.flatMap((block) => {
    if (block.type === "text") return [{ kind: "model", text: block.text }];
    if (block.type !== "toolCall") return [];
    return [{ kind: "call", call: { id: block.id, tool: block.name, input: block.arguments } }];
  });
}

const placeOf = (ctx) => ({ cwd: ctx.cwd, conversation: ctx.sessionManager.getSessionId() });

// pi reports a hook that throws, and goes on with the original.
export default function freshcut(pi) {
  const client = connect("pi");

  pi.on("session_start", () => void client.open(host));

  pi.on(
    "context",
    ({ messages }, ctx) => void client.context(host, placeOf(ctx), messages.flatMap(entriesOf)),
  );

  pi.on("message_end", async ({ message }, ctx) => {
    if (message.role !== "assistant" || !message.usage?.totalTokens) return;
    const { input, cacheRead, cacheWrite, output } = message.usage;
    const usage = { input: input + cacheRead + cacheWrite, cacheRead, cacheWrite, output };
    await client.usage(host, placeOf(ctx), message.model, usage);
  });

  pi.on("tool_result", async (e, ctx) => {
    const call = { id: e.toolCallId, tool: e.toolName, input: e.input };
    const result = { call, content: e.content, isError: e.isError, tools: pi.getActiveTools() };
    const content = await client.shorten(host, placeOf(ctx), result);
    return content && { content };
  });
}
