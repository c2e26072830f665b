import type { IncomingMessage } from "node:http";
import { FreshcutError } from "@freshcut/core";

/** Reads a request's body, and refuses one over `maxBytes` as soon as that is known. */
export async function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const tooLarge = (): Error =>
    new FreshcutError("limit-exceeded", `The request is over ${maxBytes} bytes, which is Freshcut's limit.`);
  if (Number(request.headers["content-length"]) > maxBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}
