import type { IncomingMessage } from "node:http";
import { FreshcutError } from "@freshcut/core";

/** Others wait while a body is read in its turn, so a client that sends nothing for this long is cut off. */
const STALLED_MS = 5000;

/** A request's body, which may be read in stages. One over `maxBytes` is refused as soon as that is known. */
export class BodyReader {
  /** What `content-length` says, or `Infinity`. */
  readonly declaredBytes: number;
  readonly #request: IncomingMessage;
  readonly #maxBytes: number;
  #chunks: Buffer[] = [];
  #size = 0;

  constructor(request: IncomingMessage, maxBytes: number) {
    const declared = request.headers["content-length"];
    this.declaredBytes = declared === undefined ? Number.POSITIVE_INFINITY : Number(declared);
    this.#request = request;
    this.#maxBytes = maxBytes;
    if (declared !== undefined) this.#refusePastLimit(this.declaredBytes);
  }

  /** The whole body, if it has no more than `bytes`. Otherwise the rest is left for {@link read}. */
  async readIfWithin(bytes: number): Promise<Buffer | undefined> {
    for await (const chunk of this.#request.iterator({ destroyOnReturn: false })) {
      this.#size += chunk.length;
      this.#refusePastLimit(this.#size);
      this.#chunks.push(chunk);
      if (this.#size > bytes) return undefined;
    }
    return Buffer.concat(this.#chunks.splice(0), this.#size);
  }

  /** The whole body. Call it once the body has room. */
  async read(): Promise<Buffer> {
    const { socket } = this.#request;
    socket.setTimeout(STALLED_MS);
    try {
      return await this.#readRest();
    } finally {
      socket.setTimeout(0);
    }
  }

  async #readRest(): Promise<Buffer> {
    if (!Number.isFinite(this.declaredBytes)) return (await this.readIfWithin(this.#maxBytes)) as Buffer;
    // Chunks that are held to the end would double a large body's memory.
    const body = Buffer.alloc(this.declaredBytes);
    Buffer.concat(this.#chunks.splice(0)).copy(body);
    for await (const chunk of this.#request) this.#size += chunk.copy(body, this.#size);
    return body;
  }

  #refusePastLimit(bytes: number): void {
    if (bytes <= this.#maxBytes) return;
    throw new FreshcutError(
      "limit-exceeded",
      `The request is over ${this.#maxBytes} bytes, which is Freshcut's limit.`,
    );
  }
}
