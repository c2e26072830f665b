import { createServer } from "node:http";
import type { Settings } from "@freshcut/cli";
import { pricesOf, say, withExistingStore } from "@freshcut/cli/internal";
import { dashboardHandler } from "../dashboard/handler.ts";
import { dashboardLink } from "../dashboard/token.ts";
import { listen } from "../server/listen.ts";
import { untilStopped } from "./until-stopped.ts";

export async function dashboard({ port = 0 }: { port?: number }, settings: Settings): Promise<void> {
  const stopped = untilStopped();
  await withExistingStore(settings, async (store) => {
    const handle = dashboardHandler(store, await pricesOf(settings), settings.home);
    const server = createServer((request, response) => void handle(request, response));
    const origin = await listen(server, port, "127.0.0.1");
    try {
      say(`The dashboard is at ${dashboardLink(origin, settings.home)}`);
      await stopped;
    } finally {
      server.close().closeAllConnections();
    }
  });
}
