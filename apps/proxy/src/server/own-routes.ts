import type { IncomingMessage, ServerResponse } from "node:http";
import type { Store } from "@freshcut/core";
import type { Telemetry } from "./telemetry.ts";

/** The paths that the proxy answers itself. */
export const OWN_ROUTES = "/_freshcut/";

/** A load balancer asks these without the access token. */
export function isOpenRoute(path: string): boolean {
  return path === `${OWN_ROUTES}health` || path === `${OWN_ROUTES}ready`;
}

export interface Own {
  store: Store;
  telemetry: Telemetry;
  isDraining: boolean;
  dashboard?(request: IncomingMessage, response: ServerResponse): Promise<void>;
}

function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${text}\n`);
}

export async function answerOwn(
  own: Own,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  switch (path.slice(OWN_ROUTES.length)) {
    case "health":
      return answer(response, 200, "ok");
    case "ready":
      if (own.isDraining) return answer(response, 503, "Draining.");
      return Promise.all([own.store.read(["ready"]), own.store.check?.()]).then(
        () => answer(response, 200, "ok"),
        () => answer(response, 503, "The store is gone, or does not answer."),
      );
    case "metrics": {
      const { registry } = own.telemetry;
      return void response
        .writeHead(200, { "content-type": registry.contentType })
        .end(await registry.metrics());
    }
    default:
      return own.dashboard
        ? own.dashboard(request, response)
        : answer(response, 404, "This proxy has no dashboard.");
  }
}
