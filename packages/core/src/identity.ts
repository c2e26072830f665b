import { sha256Hex } from "#sha256";

const ID_LENGTH = 20;

/** Finds receipt ids in running text. */
export const ID_PATTERN: RegExp = new RegExp(`(?<![0-9a-f])[0-9a-f]{${ID_LENGTH}}(?![0-9a-f])`, "g");

/** The SHA-256 of a text, in hex. */
export function sha256(text: string): string {
  if (text.isWellFormed()) return sha256Hex(text);
  // UTF-8 turns every lone surrogate into U+FFFD, which would give different texts one hash.
  const bytes = new DataView(new ArrayBuffer(1 + 2 * text.length));
  bytes.setUint8(0, 0xff);
  for (let i = 0; i < text.length; i++) bytes.setUint16(1 + 2 * i, text.charCodeAt(i), true);
  return sha256Hex(new Uint8Array(bytes.buffer));
}

export function shortHash(text: string): string {
  return sha256(text).slice(0, ID_LENGTH);
}

/**
 * The id of a result's decision and receipt. It depends on nothing earlier in the conversation.
 * Stores are keyed by it, so it can never change.
 */
export function resultId(callId: string, text: string): string {
  return shortHash(`${callId}\n${sha256(text)}`);
}

export function randomId(): string {
  return shortHash(crypto.getRandomValues(new Uint32Array(4)).join());
}

/** Ids such as `call_1` recur across conversations, which may then share a decision. */
export function isUniqueCallId(id: string): boolean {
  return id.length >= 12;
}
