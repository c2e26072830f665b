import { Readable } from "node:stream";
import type { RequestRecord } from "@freshcut/core";
import type { Prepared, ReadRequest, ReplyWatch } from "@freshcut/providers";
import type { Leave } from "./byte-gate.ts";

/** Told of a request's record after its reply, unless the request was not billed. */
export type AfterReply = (record: RequestRecord | undefined) => Promise<void> | void;

/** Told of each request that was read, once it has been sent on. What it returns must not hold on to the request's text. */
export type Observer = (read: ReadRequest) => Promise<AfterReply>;

/** An admitted request. A reply may take minutes, so its text is held only until it need not be sent again. */
export class HeldRequest {
  prepared: Prepared;
  /** Absent if its body could not be parsed. */
  readonly id: string | undefined;
  readonly #leave: Leave;
  readonly #observer: Observer;
  #observed: Promise<AfterReply | undefined> | undefined;

  constructor({ prepared, leave }: { prepared: Prepared; leave: Leave }, observer: Observer) {
    this.prepared = prepared;
    this.id = prepared.read?.admitted.id;
    this.#leave = leave;
    this.#observer = observer;
  }

  /** The body of its latest form, as a stream that lets go of it once it is sent. */
  upload(prepared: Prepared): Readable {
    this.prepared = prepared;
    const stream = new Readable({ read() {} });
    stream.push(this.prepared.body);
    stream.push(null);
    return this.prepared.withdrawSweep ? stream : stream.on("close", () => this.dropText());
  }

  dropText(): void {
    if (this.#observed) return;
    const { read } = this.prepared;
    Object.assign(this.prepared, {
      body: Buffer.alloc(0),
      read: undefined,
      withdrawSweep: undefined,
      confirm: undefined,
    });
    this.#observed = Promise.resolve(read && this.#observer(read));
    this.#observed.then(this.#leave, this.#leave);
  }

  /** Records it. Without `watch`, no reply came. */
  async end(watch: ReplyWatch = this.prepared.watch()): Promise<void> {
    this.dropText();
    const record = await watch.end();
    const afterReply = await this.#observed;
    await afterReply?.(record);
  }
}
