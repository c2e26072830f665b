import type { IncomingMessage, ServerResponse } from "node:http";
import { ByteGate } from "../server/byte-gate.ts";
import { BodyReader } from "../server/read-body.ts";
import type { PluginRoute } from "./plugin-route.ts";

const BODY_BYTES = 64 * 1024 * 1024;
/** So much is read before its turn, so that a plugin that pauses does not hold up others. */
const SMALL_BYTES = 512 * 1024;

/** Takes the plugins' calls in turn. Done all at once, each would take as long as all together, and none would be in time. */
export class PluginQueue {
  readonly #route: PluginRoute;
  /** Only outputs that take a few milliseconds share a turn. */
  readonly #outputs = new ByteGate({ queueBytes: 16 * 1024, largeBytes: SMALL_BYTES });
  readonly #reports = new ByteGate({ queueBytes: 4 * 1024 * 1024, largeBytes: SMALL_BYTES });

  constructor(route: PluginRoute) {
    this.#route = route;
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { url: path = "" } = request;
    const left = new AbortController();
    response.on("close", () => left.abort());
    const body = new BodyReader(request, BODY_BYTES);
    const small = await body.readIfWithin(SMALL_BYTES);
    const gate = path === "/v1/admit" ? this.#outputs : this.#reports;
    const { leave } = await gate.enter(small?.length ?? body.declaredBytes, left.signal);
    try {
      const report: unknown = JSON.parse((small ?? (await body.read())).toString());
      return await this.#route.answer(path, report, { left: left.signal, yieldTurn: leave });
    } finally {
      leave();
    }
  }
}
