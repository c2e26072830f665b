import { createParser } from "eventsource-parser";
import type { Reply, WireFormat } from "../formats/wire-format.ts";
import { parseJson } from "../json/access.ts";
import { JsonBudget } from "../json/budget.ts";
import { decompress } from "./decompress.ts";

/** Past this, a reply is still relayed, but its usage stays unknown. */
const MAX_REPLY_BYTES = 64 * 1024 * 1024;

/** Reads a copy of a reply's bytes, as JSON or as a stream of events. It never throws. */
export class ReplyReader {
  readonly #format: WireFormat;
  readonly #encoding: string | undefined;
  readonly #decoder = new TextDecoder();
  readonly #events = createParser({ onEvent: ({ data }) => this.#add(data) });
  readonly #compressed: Uint8Array[] = [];
  #json: string | undefined = "";
  #bytes = 0;
  #reply: Reply = {};

  constructor(format: WireFormat, encoding: string | undefined) {
    this.#format = format;
    this.#encoding = encoding;
  }

  /** What is known so far. A compressed reply is read only at its end. */
  get reply(): Reply {
    return this.#reply;
  }

  write(chunk: Uint8Array): void {
    this.#bytes += chunk.length;
    if (this.#bytes > MAX_REPLY_BYTES) return;
    if (this.#encoding) this.#compressed.push(chunk);
    else this.#feed(chunk);
  }

  end(): Reply {
    try {
      const rest = decompress(Buffer.concat(this.#compressed.splice(0)), this.#encoding, MAX_REPLY_BYTES);
      if (rest) this.#feed(rest);
    } catch {
      return this.#reply;
    }
    if (this.#json === undefined) this.#events.feed("\n\n");
    else this.#add(this.#json);
    return this.#reply;
  }

  /** The first character tells JSON from events. Some backends send no `content-type` to go by. */
  #feed(chunk: Uint8Array): void {
    let text = this.#decoder.decode(chunk, { stream: true });
    if (this.#json === "") text = text.trimStart();
    if (this.#json === "" && /^[^[{]/.test(text)) this.#json = undefined;
    if (this.#json === undefined) this.#events.feed(text);
    else this.#json += text;
  }

  #add(data: string): void {
    if (!new JsonBudget().take(data)) return;
    const event = parseJson(data);
    try {
      if (event !== undefined) this.#reply = this.#format.readReply(event, this.#reply);
    } catch {
      // A custom format that throws costs this event's usage, not the reply.
    }
  }
}
