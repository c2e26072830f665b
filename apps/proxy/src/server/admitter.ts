import type { Prepared, RequestHead, RequestPath, WireFormat } from "@freshcut/providers";
import type { Telemetry } from "./telemetry.ts";

/** A request whose body has yet to be read. */
export interface Arrival {
  format: WireFormat;
  head: RequestHead;
  readBody(): Promise<Buffer>;
  /** Fires when the client leaves. */
  signal: AbortSignal;
}

/** Admits a limited number of requests at once, and counts what it decides. It knows nothing of HTTP. */
export class Admitter {
  readonly #requestPath: RequestPath;
  readonly #telemetry: Telemetry;
  #freeSlots: number;

  constructor(requestPath: RequestPath, telemetry: Telemetry, slots: number) {
    this.#requestPath = requestPath;
    this.#telemetry = telemetry;
    this.#freeSlots = slots;
  }

  get isFull(): boolean {
    return this.#freeSlots === 0;
  }

  async admit(arrival: Arrival): Promise<Prepared> {
    this.#freeSlots--;
    try {
      const body = await arrival.readBody();
      const stopTimer = this.#telemetry.admission.startTimer();
      const prepared = await this.#requestPath.prepare(arrival.format, arrival.head, body, arrival.signal);
      stopTimer();
      this.#telemetry.decided(prepared.read?.admitted.receipts ?? []);
      return prepared;
    } finally {
      this.#freeSlots++;
    }
  }
}
