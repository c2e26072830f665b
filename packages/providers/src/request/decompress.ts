import { brotliDecompressSync, constants, unzipSync } from "node:zlib";
import { FreshcutError } from "@freshcut/core";
import { Decompress } from "fzstd";

/** fzstd allocates the window that a frame asks for, before it reads any data. */
const MAX_ZSTD_WINDOW = 128 * 1024 * 1024;

function tooLarge(maxBytes: number): FreshcutError {
  return new FreshcutError("limit-exceeded", `The body is over ${maxBytes} bytes after decompression.`);
}

/** The window that the first frame asks for: its own field, or in a single segment the content's size. */
function zstdWindow(bytes: Buffer): number {
  const descriptor = bytes[4] ?? 0;
  if ((descriptor & 0x20) === 0) return 2 ** (10 + ((bytes[5] ?? 0) >> 3));
  const start = 5 + ([0, 1, 2, 4][descriptor & 3] ?? 0);
  return bytes
    .subarray(start, start + 2 ** (descriptor >> 6))
    .reduceRight((size, byte) => size * 256 + byte, 0);
}

function unzstd(bytes: Buffer, maxBytes: number): Buffer {
  const isZstd = bytes.length > 5 && bytes.readUInt32LE(0) === 0xfd2fb528;
  if (isZstd && zstdWindow(bytes) > MAX_ZSTD_WINDOW) throw tooLarge(MAX_ZSTD_WINDOW);
  const chunks: Uint8Array[] = [];
  let size = 0;
  new Decompress((chunk) => {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }).push(bytes, true);
  return Buffer.concat(chunks);
}

/** Undoes a `content-encoding`. Returns nothing for bytes that it cannot read, and throws past `maxBytes`. */
export function decompress(
  bytes: Buffer,
  encoding: string | undefined,
  maxBytes: number,
): Buffer | undefined {
  // The memory of many small chunks is not given back to the system.
  const limit = { maxOutputLength: maxBytes, chunkSize: Math.max(constants.Z_DEFAULT_CHUNK, bytes.length) };
  try {
    switch (encoding?.trim().toLowerCase() || "identity") {
      case "identity":
        return bytes;
      case "gzip":
      case "x-gzip":
      case "deflate":
        return unzipSync(bytes, { ...limit, finishFlush: constants.Z_SYNC_FLUSH });
      case "br":
        return brotliDecompressSync(bytes, limit);
      case "zstd":
        return unzstd(bytes, maxBytes);
      default:
        return undefined;
    }
  } catch (error) {
    if (error instanceof FreshcutError) throw error;
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(maxBytes);
    return undefined;
  }
}
