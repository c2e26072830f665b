import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import {
  Agent,
  createServer,
  type IncomingMessage,
  type RequestListener,
  request,
  type Server,
} from "node:http";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const START_MS = 120_000;
const HEADERS = {
  "content-type": "application/json",
  "anthropic-version": "2023-06-01",
  "x-api-key": "sk-ant-api03-dummy",
};
const event = (type: string, more: object = {}): string =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...more })}\n\n`;

/** Milliseconds from sending a request until the provider has all of it, and from the provider's first byte to the client. */
export interface Timing {
  toProvider: number;
  firstByte: number;
}

/** A proxy, between a client and a provider on loopback. */
export interface RunningProxy {
  pid: number | undefined;
  origin: string;
  stop(): void;
}

/** A proxy whose requests are timed. */
export interface Rig extends RunningProxy {
  send(body: Buffer): Promise<Timing>;
}

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

async function untilOpen(port: number, child: ChildProcess): Promise<void> {
  for (const deadline = Date.now() + START_MS; Date.now() < deadline; await sleep(100)) {
    const socket = connect(port, "127.0.0.1");
    const isOpen = await once(socket, "connect").then(Boolean, () => false);
    socket.destroy();
    if (isOpen) return;
    if (child.exitCode !== null) throw new Error(`The proxy's command ended with ${child.exitCode}.`);
  }
  throw new Error("The proxy did not start.");
}

/** Starts a shell command, with `{port}` and `{upstream}` filled in, in an empty environment and a throwaway home. */
export async function startProxy(command: string, answer: RequestListener): Promise<RunningProxy> {
  const provider = createServer({ keepAliveTimeout: 600_000 }, answer);
  const upstream = await portOf(provider);
  const spare = createServer();
  const port = await portOf(spare);
  await once(spare.close(), "close");
  const home = mkdtempSync(join(tmpdir(), "freshcut-bench-"));
  const line = command
    .replaceAll("{port}", String(port))
    .replaceAll("{upstream}", `http://127.0.0.1:${upstream}`);
  const child = spawn(`exec ${line}`, {
    shell: true,
    env: { PATH: process.env.PATH, HOME: home },
    stdio: "ignore",
  });
  const stop = (): void => {
    child.kill("SIGKILL");
    provider.close().closeAllConnections();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  };
  await untilOpen(port, child).catch((error: unknown) => {
    stop();
    throw error;
  });
  return { pid: child.pid, origin: `http://127.0.0.1:${port}`, stop };
}

/** Starts a proxy in front of a provider that streams its replies. */
export async function startRig(command: string): Promise<Rig> {
  let arrivedAt = 0;
  // The reply's end is late, so a proxy that buffers it shows in `firstByte`.
  const proxy = await startProxy(command, (incoming, response) => {
    incoming.resume().on("end", () => {
      arrivedAt = performance.now();
      response
        .writeHead(200, { "content-type": "text/event-stream" })
        .write(
          event("message_start", { message: { content: [], usage: { input_tokens: 1, output_tokens: 1 } } }),
        );
      setTimeout(() => response.end(event("message_stop")), 30);
    });
  });
  const agent = new Agent({ keepAlive: true });

  return {
    ...proxy,
    async send(body) {
      const sentAt = performance.now();
      const outgoing = request(`${proxy.origin}/v1/messages`, {
        method: "POST",
        headers: HEADERS,
        agent,
      }).end(body);
      const [reply] = (await once(outgoing, "response")) as [IncomingMessage];
      if (reply.statusCode !== 200) throw new Error(`The proxy answered ${reply.statusCode}.`);
      const ended = once(reply, "end");
      await once(reply, "data");
      const timing = { toProvider: arrivedAt - sentAt, firstByte: performance.now() - arrivedAt };
      await ended;
      // Whatever a proxy does after a reply must not fall into the next measurement.
      await sleep(30);
      return timing;
    },
  };
}
