import type { IncomingMessage, ServerResponse } from "node:http";
import type { Store } from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import type { Prices } from "@freshcut/metrics";
import { type Sheet, toHtml } from "@freshcut/metrics/pages";
import { isLocalRequest } from "../server/local.ts";
import { OWN_ROUTES } from "../server/own-routes.ts";
import { PAGES } from "./pages.ts";

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
};
const LINKS = [
  { text: "Overview", href: "./" },
  { text: "Conversations", href: "conversations" },
  { text: "Receipts", href: "receipts" },
];

/** Answers the dashboard's requests. It shows users' source code, so it answers only this machine. */
export function dashboardHandler(
  store: Store,
  prices: Prices,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  return async (request, response) => {
    if (!isLocalRequest(request))
      return void response
        .writeHead(403)
        .end("The dashboard answers only local requests, with a local Host and Origin.\n");
    if (request.method !== "GET" && request.method !== "HEAD")
      return void response.writeHead(405, { allow: "GET, HEAD" }).end();
    const [path = "", query] = (request.url ?? "").split("?", 2);
    if (!path.startsWith(OWN_ROUTES)) return void response.writeHead(302, { location: OWN_ROUTES }).end();

    const show = async (status: number, sheet: Sheet): Promise<void> => {
      const page = await toHtml({ ...sheet, links: LINKS });
      response.writeHead(status, HEADERS).end(page);
    };
    try {
      const sheet = await PAGES.get(path.slice(OWN_ROUTES.length))?.({
        store,
        prices,
        query: new URLSearchParams(query),
      });
      await show(
        sheet ? 200 : 404,
        sheet ?? { title: "Not found", lead: "There is no such page or receipt.", sections: [] },
      );
    } catch (error) {
      await show(500, { title: "The store could not be read", lead: messageOf(error), sections: [] });
    }
  };
}
