/** A message starts with its own length, its headers' length and a checksum, of four bytes each. */
const PRELUDE_BYTES = 12;
const CHECKSUM_BYTES = 4;

/** A message starts with its length, whose first byte is 0 or 1 below 32 MiB. No text starts so. */
export function startsEventStream(bytes: Uint8Array): boolean {
  return bytes[0] === 0 || bytes[0] === 1;
}

/** The payloads of an AWS event-stream, up to the first message that is not whole. Checksums are left to the client. */
export function* payloadsOf(bytes: Buffer): Generator<string> {
  let start = 0;
  while (start + PRELUDE_BYTES <= bytes.length) {
    const end = start + bytes.readUInt32BE(start);
    const payloadStart = start + PRELUDE_BYTES + bytes.readUInt32BE(start + 4);
    if (end > bytes.length || payloadStart > end - CHECKSUM_BYTES) return;
    yield bytes.toString("utf8", payloadStart, end - CHECKSUM_BYTES);
    start = end;
  }
}
