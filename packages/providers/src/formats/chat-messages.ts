import { type JsonObject, object, objects, string } from "../json/access.ts";
import { type Block, blocksOf, type Messages, roleOf, type WireMessage } from "./messages.ts";

function blockOf(part: unknown): Block {
  const { type, text, image_url: image } = object(part);
  const url = type === "image_url" ? string(object(image).url) : undefined;
  if (url) return { kind: "image", url };
  return type === "text" && typeof text === "string"
    ? { kind: "text", text }
    : { kind: "unknown", type: string(type) ?? "" };
}

function messageOf(message: JsonObject): WireMessage {
  const role = roleOf(message.role);
  const said = blocksOf(message.content, blockOf);
  if (message.role === "tool")
    return { role, blocks: [{ kind: "result", id: string(message.tool_call_id) ?? "", blocks: said }] };
  const reasoning: Block[] =
    message.reasoning_details || message.reasoning_content ? [{ kind: "reasoning" }] : [];
  const calls = objects(message.tool_calls).map(({ id }): Block => ({ kind: "call", id: string(id) ?? "" }));
  const others = ["audio", "function_call", "refusal"]
    .filter((field) => message[field])
    .map((type): Block => ({ kind: "unknown", type }));
  return { role, blocks: [...reasoning, ...said, ...calls, ...others] };
}

export const chatMessages: Messages = {
  read(body) {
    const { messages } = object(body);
    return Array.isArray(messages)
      ? { path: ["messages"], messages: objects(messages).map(messageOf) }
      : undefined;
  },
  write: (role, text) => ({ role, content: text }),
};
