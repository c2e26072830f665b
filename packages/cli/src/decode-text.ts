import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Bytes as text: UTF-8, or what their byte-order mark names. It throws on any other encoding, whose letters would be damaged. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error("it is not UTF-8 text, so save it as UTF-8", { cause });
  }
}
