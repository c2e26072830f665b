import { once } from "node:events";
import { createServer } from "node:http";
import { UsageError } from "@freshcut/cli/internal";
import { type ServiceConfig, serviceStatus } from "../daemon/api.ts";
import { listen } from "../server/listen.ts";

/** One above the port of `freshcut proxy`, so that both can run. */
const USUAL_PORT = 8788;

async function freePort(port: number): Promise<number> {
  const server = createServer();
  const origin = await listen(server, port, "127.0.0.1");
  await once(server.close(), "close");
  return Number(new URL(origin).port || 80);
}

/** The proxy's port, which stays the same for as long as another agent's settings name it. */
export async function choosePort(
  home: string,
  config: ServiceConfig,
  name: string,
  asked?: number,
): Promise<number> {
  const { agents, port } = config;
  if (port !== undefined && (!asked || asked === port)) {
    const isOurs = (await serviceStatus(home))?.origin !== undefined;
    return isOurs ? port : freePort(port);
  }
  const other = Object.keys(agents).find((agent) => agent !== name && agents[agent]?.route === "proxy");
  if (other && port !== undefined)
    throw new UsageError(
      `${other} uses the proxy on port ${port}. Leave out --port, or disable ${other} first.`,
    );
  return asked === undefined ? freePort(USUAL_PORT).catch(() => freePort(0)) : freePort(asked);
}
