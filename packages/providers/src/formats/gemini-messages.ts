import { type JsonObject, object, objects, string } from "../json/access.ts";
import { keyIn, wrapperOf } from "./gemini-keys.ts";
import { type Block, type Messages, roleOf } from "./messages.ts";

const fieldOf = (holder: JsonObject, name: string): unknown => holder[keyIn(holder, name)];

function imageUrl(part: JsonObject): string | undefined {
  const media = object(fieldOf(part, "inlineData") ?? fieldOf(part, "fileData"));
  const mediaType = string(fieldOf(media, "mimeType"));
  if (!mediaType?.startsWith("image/")) return undefined;
  return string(media.data)
    ? `data:${mediaType};base64,${string(media.data)}`
    : string(fieldOf(media, "fileUri"));
}

function blockOf(part: JsonObject): Block {
  const call = fieldOf(part, "functionCall");
  const answer = fieldOf(part, "functionResponse");
  if (call) return { kind: "call", id: string(object(call).id) ?? "" };
  if (answer) {
    const { id, response, parts } = object(answer);
    const texts = Object.values(object(response)).map(
      (value): Block => ({ kind: "text", text: string(value) ?? JSON.stringify(value) }),
    );
    return { kind: "result", id: string(id) ?? "", blocks: [...texts, ...objects(parts).map(blockOf)] };
  }
  if (part.thought) return { kind: "reasoning" };
  if (typeof part.text === "string") return { kind: "text", text: part.text };
  const url = imageUrl(part);
  return url ? { kind: "image", url } : { kind: "unknown", type: Object.keys(part)[0] ?? "" };
}

export const geminiMessages: Messages = {
  read(json) {
    const wrapper = wrapperOf(object(json));
    const { contents } = object(wrapper ? object(json)[wrapper] : json);
    if (!Array.isArray(contents)) return undefined;
    return {
      path: wrapper ? [wrapper, "contents"] : ["contents"],
      messages: objects(contents).map(({ role, parts }) => ({
        role: roleOf(role),
        blocks: objects(parts).map(blockOf),
      })),
    };
  },
  // Its contents have no role for the system.
  write: (_role, text) => ({ role: "user", parts: [{ text }] }),
};
