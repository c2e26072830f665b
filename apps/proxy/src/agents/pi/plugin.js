import { connect, textsOf } from "../../plugin-route/client/client.js";
import { host } from "../../plugin-route/client/node-host.js";

function callIn(block) {
  return block.type === "toolCall" ? [{ id: block.id, tool: block.name, input: block.arguments }] : [];
}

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
    return callIn(block).map((call) => ({ kind: "call", call }));
  });
}

const placeOf = (ctx) => ({ cwd: ctx.cwd, conversation: ctx.sessionManager.getSessionId() });

// pi reports a hook that throws, and goes on with the original.
export default function freshcut(pi) {
  const client = connect("pi");
  /** Those of the model's last reply, by id. */
  let calls = new Map();

  pi.on("session_start", () => void client.open(host));

  pi.on(
    "context",
    ({ messages }, ctx) => void client.context(host, placeOf(ctx), messages.flatMap(entriesOf)),
  );

  pi.on("tool_call", async (e, ctx) => {
    const call = { id: e.toolCallId, tool: e.toolName, input: e.input };
    const reason = await client.refusal(host, placeOf(ctx), call);
    return reason && { block: true, reason };
  });

  async function noteReply({ content, model, usage }, ctx) {
    calls = new Map(content.flatMap(callIn).map((call) => [call.id, call]));
    if (!usage?.totalTokens) return;
    const { input, cacheRead, cacheWrite, output } = usage;
    await client.usage(host, placeOf(ctx), model, {
      input: input + cacheRead + cacheWrite,
      cacheRead,
      cacheWrite,
      output,
    });
  }

  async function shortened(message, ctx) {
    const call = calls.get(message.toolCallId);
    const result = { call, content: message.content, isError: message.isError, tools: pi.getActiveTools() };
    const content = call && (await client.shorten(host, placeOf(ctx), result));
    return content && { message: { ...message, content } };
  }

  // Not `tool_result`, which a script's own calls fire too, and which other extensions may change after us.
  // A result becomes a message only when it is for the model.
  pi.on("message_end", ({ message }, ctx) => {
    if (message.role === "assistant") return noteReply(message, ctx);
    return message.role === "toolResult" ? shortened(message, ctx) : undefined;
  });
}
