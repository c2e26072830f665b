import { object, objects, string } from "../json/access.ts";
import { type Block, blocksOf, type Messages, roleOf } from "./messages.ts";

function imageUrl(value: unknown): string | undefined {
  const { media_type: mediaType, data, url, file_id: fileId } = object(value);
  return string(data) ? `data:${string(mediaType)};base64,${string(data)}` : string(url ?? fileId);
}

function blockOf(part: unknown): Block {
  const { type, text, source, id, tool_use_id: callId, content } = object(part);
  const url = type === "image" ? imageUrl(source) : undefined;
  if (url) return { kind: "image", url };
  if (type === "text" && typeof text === "string") return { kind: "text", text };
  if (type === "thinking" || type === "redacted_thinking") return { kind: "reasoning" };
  if (type === "tool_use") return { kind: "call", id: string(id) ?? "" };
  if (type === "tool_result")
    return { kind: "result", id: string(callId) ?? "", blocks: blocksOf(content, blockOf) };
  return { kind: "unknown", type: string(type) ?? "" };
}

export const anthropicMessages: Messages = {
  read(body) {
    const { messages } = object(body);
    if (!Array.isArray(messages)) return undefined;
    return {
      path: ["messages"],
      messages: objects(messages).map(({ role, content }) => ({
        role: roleOf(role),
        blocks: blocksOf(content, blockOf),
      })),
    };
  },
  write: (role, text) => ({ role, content: [{ type: "text", text }] }),
};
