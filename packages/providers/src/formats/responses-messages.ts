import { type JsonObject, object, objects, string } from "../json/access.ts";
import { type Block, blocksOf, type Messages, roleOf, type WireMessage } from "./messages.ts";

const CALL = /^(?:function|custom_tool|shell|local_shell|apply_patch)_call$/;
const OUTPUT = /^(?:function|custom_tool|shell|local_shell|apply_patch)_call_output$/;
/** Items that the client writes. Anything else comes from the model, and makes the results before it old. */
export const CLIENT_ITEM: RegExp =
  /_output$|_response$|^(?:additional_tools|configuration_update|compaction_trigger)$/;

export function callIdOf({ type, id, call_id: callId }: JsonObject): string {
  return string(callId) ?? (string(type)?.startsWith("local_shell") ? string(id) : "") ?? "";
}

export function typeOfItem({ type, role }: JsonObject): string {
  return string(type) ?? (role ? "message" : "item_reference");
}

function blockOf(part: unknown): Block {
  const { type, text, image_url: imageUrl, file_id: fileId, stdout, stderr } = object(part);
  const url = type === "input_image" ? string(imageUrl ?? fileId) : undefined;
  if (url) return { kind: "image", url };
  if (/^(?:input_|output_)?text$/.test(String(string(type))) && typeof text === "string")
    return { kind: "text", text };
  if (typeof stdout === "string") return { kind: "text", text: stdout + (string(stderr) ?? "") };
  return { kind: "unknown", type: string(type) ?? "" };
}

function messageOf(item: JsonObject): WireMessage {
  const type = typeOfItem(item);
  const id = callIdOf(item);
  if (type === "message") return { role: roleOf(item.role), blocks: blocksOf(item.content, blockOf) };
  if (type === "reasoning") return { role: "model", blocks: [{ kind: "reasoning" }] };
  if (CALL.test(type)) return { role: "model", blocks: [{ kind: "call", id }] };
  if (OUTPUT.test(type))
    return { role: "user", blocks: [{ kind: "result", id, blocks: blocksOf(item.output, blockOf) }] };
  return { role: CLIENT_ITEM.test(type) ? "user" : "model", blocks: [{ kind: "unknown", type }] };
}

export const responsesMessages: Messages = {
  read(body) {
    const { input } = object(body);
    return Array.isArray(input) ? { path: ["input"], messages: objects(input).map(messageOf) } : undefined;
  },
  write: (role, text) => ({
    type: "message",
    role: role === "system" ? "developer" : role,
    content: [{ type: "input_text", text }],
  }),
};
