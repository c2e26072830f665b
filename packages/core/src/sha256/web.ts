import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** As in `node.ts`. The web's own digest is async, and ids are needed at once. */
export function sha256Hex(data: string | Uint8Array): string {
  return bytesToHex(sha256(data));
}
