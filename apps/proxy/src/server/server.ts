import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Pruner } from "@freshcut/core";
import { createRequestPath, refusalOf, type WireFormat } from "@freshcut/providers";
import { type Logger, pino } from "pino";
import { ShadowLedger } from "../shadow-ledger.ts";
import { type Forwarder, forward, refuse } from "./forward.ts";
import { listen } from "./listen.ts";
import { createDispatcher } from "./relay.ts";
import { Telemetry } from "./telemetry.ts";
import { defaultDestination, under } from "./upstream.ts";

const MAX_BODY_BYTES = 64 * 1024 * 1024;
/** Longer than clients keep an idle connection, so that it is never we who close one that is about to be used. */
const KEEP_ALIVE_MS = 120_000;

/** How a proxy runs. */
export interface ProxyOptions {
  /** Decides what is sent. */
  pruner: Pruner;
  /** Default: a free one. */
  port?: number;
  /** Default: 127.0.0.1. */
  host?: string;
  /** Where every request goes. Default: the provider that its path and headers name. */
  upstream?: string;
  /** Your own wire formats. */
  formats?: readonly WireFormat[];
  /** A file for the shadow ledger. Default: none is kept. */
  ledger?: string;
  /** Gets one line for each request, with no content. Default: none. */
  log?: Logger;
}

/** A proxy that is listening. */
export interface RunningProxy {
  /** Its URL, with no path. */
  origin: string;
  /** Stops taking requests, and resolves when those in flight have finished. */
  close(): Promise<void>;
}

/** Starts a proxy. */
export async function startProxy(options: ProxyOptions): Promise<RunningProxy> {
  const { pruner, port = 0, host = "127.0.0.1", upstream, formats, log = pino({ enabled: false }) } = options;
  const forwarder: Forwarder = {
    requestPath: createRequestPath(pruner, { formats }),
    dispatcher: createDispatcher(),
    telemetry: new Telemetry(),
    log,
    maxBodyBytes: MAX_BODY_BYTES,
    ledger: options.ledger === undefined ? undefined : new ShadowLedger(pruner, options.ledger),
  };
  const inFlight = new Set<Promise<void>>();

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const target = request.url ?? "";
    const [path = ""] = target.split("?", 1);
    if (!path.startsWith("/"))
      return refuse(
        response,
        refusalOf("Set this as the API's base URL, not as HTTP_PROXY.", undefined, 400),
      );
    if (path === "/_freshcut/metrics") {
      const { registry } = forwarder.telemetry;
      return void response
        .writeHead(200, { "content-type": registry.contentType })
        .end(await registry.metrics());
    }

    const format = request.method === "POST" ? forwarder.requestPath.formatFor(path) : undefined;
    const base = upstream ?? format?.upstream;
    const destination = base
      ? under(base, target)
      : defaultDestination({ path: target, headers: request.headers });
    const left = new AbortController();
    response.on("close", () => response.writableFinished || left.abort());
    await forward(forwarder, { request, response, signal: left.signal }, destination, format);
  }

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    const handled: Promise<void> = handle(request, response)
      .catch(() => void response.destroy())
      .finally(() => inFlight.delete(handled));
    inFlight.add(handled);
  });
  // On a WebSocket the history is on the server. After a 426, Codex uses HTTP and sends it whole.
  server.on("upgrade", (_request, socket) => {
    socket.on("error", () => {});
    socket.end("HTTP/1.1 426 Upgrade Required\r\nconnection: close\r\ncontent-length: 0\r\n\r\n");
  });

  return {
    origin: await listen(server, port, host),
    async close() {
      server.close();
      while (inFlight.size > 0) await Promise.all(inFlight);
      server.closeAllConnections();
      await forwarder.dispatcher.destroy();
    },
  };
}
