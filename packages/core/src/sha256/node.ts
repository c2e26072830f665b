import { hash } from "node:crypto";

/** The SHA-256 of some bytes, or of a text's UTF-8, in hex. The package's `imports` choose this or its twin for the web. */
export function sha256Hex(data: string | Uint8Array): string {
  return hash("sha256", data);
}
