import { charsIn } from "@freshcut/core/internal";
import type { Prepared, RequestHead, RequestPath, WireFormat } from "@freshcut/providers";
import { decompress } from "@freshcut/providers/internal";
import { ByteGate, type Room } from "./byte-gate.ts";
import type { BodyReader } from "./read-body.ts";
import type { Telemetry } from "./telemetry.ts";

/** So much of a body is read before it has room, so that a slow client does not hold up others. */
const UNQUEUED_BYTES = 1024 * 1024;
const LARGE_BYTES = 4 * 1024 * 1024;
const HUGE_BYTES = 16 * 1024 * 1024;

/** A request whose body has yet to be read. */
export interface Arrival {
  format: WireFormat;
  head: RequestHead;
  body: BodyReader;
  /** Fires when the client leaves. */
  signal: AbortSignal;
}

/** How much is admitted at once. */
export interface AdmissionLimits {
  /** Requests that are waiting, being read or being admitted. Replies that are streaming do not count. Default: 256. */
  inFlight: number;
  /** Bytes of bodies that are being admitted or sent on. Others wait. Bodies over 4 MiB have as much again. Default: 32 MiB. */
  inFlightBytes: number;
}

/** What a body will take once it is decompressed, as far as that can be told cheaply. */
function decodedBytes({ head, body }: Arrival, whole: Buffer | undefined): number {
  const encoding = head.headers["content-encoding"]?.toString();
  if (!whole) return encoding ? Number.POSITIVE_INFINITY : body.declaredBytes;
  try {
    return (decompress(whole, encoding, LARGE_BYTES) ?? whole).length;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

function isHuge(bytes: Buffer, { read }: Prepared): boolean {
  return Math.max(bytes.length, charsIn(read?.entries ?? [])) > HUGE_BYTES;
}

/** A request leaves some six times its size as garbage, which must be gone before the next huge one is read. */
function leftAfterCollecting(room: Room): Room {
  function leave(): void {
    setImmediate(() => {
      globalThis.gc?.();
      room.leave();
    });
  }
  return { ...room, leave };
}

/** Admits a limited number of requests, and of bytes, at once, and counts what it decides. */
export class Admitter {
  readonly #requestPath: RequestPath;
  readonly #telemetry: Telemetry;
  readonly #gate: ByteGate;
  #freeSlots: number;

  constructor(requestPath: RequestPath, telemetry: Telemetry, limits: AdmissionLimits) {
    this.#requestPath = requestPath;
    this.#telemetry = telemetry;
    this.#freeSlots = limits.inFlight;
    this.#gate = new ByteGate({ queueBytes: limits.inFlightBytes, largeBytes: LARGE_BYTES });
  }

  get isFull(): boolean {
    return this.#freeSlots === 0;
  }

  /** Leave the room once the request's text is no longer held. */
  async admit(arrival: Arrival): Promise<{ prepared: Prepared; room: Room }> {
    const { format, head, body, signal } = arrival;
    let room: Room | undefined;
    this.#freeSlots--;
    try {
      const small = await body.readIfWithin(UNQUEUED_BYTES);
      const size = decodedBytes(arrival, small);
      room = await this.#gate.enter(size, signal);
      const bytes = small ?? (await body.read());
      if (!small && !Number.isFinite(size)) room.shrinkTo(decodedBytes(arrival, bytes));
      const stopTimer = this.#telemetry.admission.startTimer();
      const prepared = await this.#requestPath.prepare(format, head, bytes, signal);
      stopTimer();
      this.#telemetry.decided(prepared.read?.admitted.receipts ?? []);
      const mayBeHuge = size > HUGE_BYTES;
      return { prepared, room: mayBeHuge && isHuge(bytes, prepared) ? leftAfterCollecting(room) : room };
    } catch (error) {
      room?.leave();
      throw error;
    } finally {
      this.#freeSlots++;
    }
  }
}
