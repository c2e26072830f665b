import { createServer } from "node:http";
import type { Settings } from "@freshcut/cli";
import { pricesOf, say, withExistingStore } from "@freshcut/cli/internal";
import { dashboardHandler } from "../dashboard/handler.ts";
import { listen } from "../server/listen.ts";
import { OWN_ROUTES } from "../server/own-routes.ts";
import { untilStopped } from "./until-stopped.ts";

export async function dashboard({ port = 0 }: { port?: number }, settings: Settings): Promise<void> {
  const stopped = untilStopped();
  await withExistingStore(settings, async (store) => {
    const handle = dashboardHandler(store, await pricesOf(settings));
    const server = createServer((request, response) => void handle(request, response));
    say(`The dashboard is at ${await listen(server, port, "127.0.0.1")}${OWN_ROUTES}`);
    await stopped;
    server.close().closeAllConnections();
  });
}
