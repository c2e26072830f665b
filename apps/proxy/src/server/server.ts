import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { FreshcutError, type Pruner } from "@freshcut/core";
import { createRequestPath, refusalOf, type WireFormat } from "@freshcut/providers";
import { type Logger, pino } from "pino";
import { type Forwarder, forward, type Observed, refuse } from "./forward.ts";
import { listen } from "./listen.ts";
import { answerOwn, OWN_ROUTES } from "./own-routes.ts";
import { createDispatcher } from "./relay.ts";
import { Telemetry } from "./telemetry.ts";
import { defaultDestination, under } from "./upstream.ts";

const MAX_BODY_BYTES = 64 * 1024 * 1024;
/** Longer than clients keep an idle connection, so that it is never we who close one that is about to be used. */
const KEEP_ALIVE_MS = 120_000;

const ROUTED = /^(?:\/_via\/(\d+)(?=\/))?(.*)$/s;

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
  /** Told of each request that was read, after its reply. */
  observe?(this: void, seen: Observed): Promise<void> | void;
  /** Answers the other paths under `/_freshcut/`. */
  dashboard?(this: void, request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Gets one line for each request, with no content. Default: none. */
  log?: Logger;
}

/** A proxy that is listening. */
export interface RunningProxy {
  /** Its URL, with no path. */
  origin: string;
  /** Opens a route to an upstream, and returns the base URL that stands for it. */
  routeTo(this: void, upstream: string): string;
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
    observe: options.observe,
  };
  const own = { store: pruner.store, telemetry: forwarder.telemetry, dashboard: options.dashboard };
  const routes: string[] = [];
  const inFlight = new Set<Promise<void>>();

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, route, target = ""] = ROUTED.exec(request.url ?? "") ?? [];
    const [path = ""] = target.split("?", 1);
    if (!path.startsWith("/"))
      return refuse(
        response,
        refusalOf("Set this as the API's base URL, not as HTTP_PROXY.", undefined, 400),
      );
    if (`${path}/`.startsWith(OWN_ROUTES)) return answerOwn(own, path, request, response);
    const routed = route === undefined ? undefined : routes[Number(route)];
    if (route !== undefined && routed === undefined)
      return refuse(
        response,
        refusalOf(
          "This proxy has no such route. Start the agent again with `freshcut wrap`.",
          undefined,
          404,
        ),
      );

    const format = request.method === "POST" ? forwarder.requestPath.formatFor(path) : undefined;
    const base = routed ?? upstream ?? format?.upstream;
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

  const origin = await listen(server, port, host);
  return {
    origin,
    routeTo(base) {
      if (!/^https?:\/\/[^?#@]+$/.test(base) || !URL.canParse(base))
        throw new FreshcutError(
          "invalid-input",
          "The agent's base URL must be http or https, with no login or query. Name another with --upstream.",
        );
      return `${origin}/_via/${routes.push(base) - 1}`;
    },
    async close() {
      server.close();
      while (inFlight.size > 0) await Promise.all(inFlight);
      server.closeAllConnections();
      await forwarder.dispatcher.destroy();
    },
  };
}
