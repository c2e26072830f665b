import { spliceElements } from "../json/members.ts";
import type { JsonPath } from "../json/scan.ts";

/** One part of a message. `unknown` is any that the format cannot read, and that must therefore stay as it is. */
export type Block =
  | { kind: "text"; text: string }
  | { kind: "image" /** A `data:` URL, or wherever else the image is. */; url: string }
  | { kind: "reasoning" }
  | { kind: "call"; id: string }
  | { kind: "result"; id: string; blocks: Block[] }
  | { kind: "unknown"; type: string };

/** One element of a request's list of messages. A result is in the user's role, whatever the API calls it. */
export interface WireMessage {
  role: "system" | "user" | "model";
  blocks: Block[];
}

/** All of a request's messages, with nothing left out. */
export interface MessageList {
  /** Where the list is in the body. */
  path: JsonPath;
  /** One for each element of that list. */
  messages: WireMessage[];
}

/** A format's view of whole messages. */
export interface Messages {
  /** It must not throw, whatever JSON it is given. Nothing, if the body has no list of messages. */
  read(body: unknown): MessageList | undefined;
  /** A new message of one text, as the API's JSON. */
  write(role: "system" | "user", text: string): unknown;
}

/** A change to a request's messages. Indexes are those of the list as it came. */
export interface MessageEdit {
  remove?: readonly number[];
  /** Each goes before the message at its index, or with the list's length, at the end. */
  insert?: readonly { before: number; message: unknown }[];
}

/** Removes and inserts whole messages, and leaves every other byte of the body as it was. */
export function editMessages(
  body: Buffer,
  { path }: MessageList,
  { remove = [], insert = [] }: MessageEdit,
): Buffer {
  const added = insert.map(({ before, message }) => ({ before, json: JSON.stringify(message) }));
  return spliceElements(body, path, new Set(remove), added);
}

/** The blocks of a content that is one text, a list of parts, or absent. */
export function blocksOf(content: unknown, blockOf: (part: unknown) => Block): Block[] {
  if (typeof content === "string") return [{ kind: "text", text: content }];
  if (content === undefined || content === null) return [];
  return Array.isArray(content) ? content.map(blockOf) : [{ kind: "unknown", type: typeof content }];
}

export function roleOf(role: unknown): WireMessage["role"] {
  if (role === "assistant" || role === "model") return "model";
  return role === "system" || role === "developer" ? "system" : "user";
}
