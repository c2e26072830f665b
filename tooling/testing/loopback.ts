import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** Serves on a free loopback port. The handler gets each request with its whole body. */
export async function listenOnLoopback(handle) {
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    const { url, method, headers } = request;
    buffer(request).then(
      (body) => handle({ url, method, headers, body, json: () => JSON.parse(String(body)) }, response),
      () => response.destroy(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    server,
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function json(response, value, status = 200, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(value));
}

export function sse(response, events) {
  const frame = (event) =>
    `${event.type ? `event: ${event.type}\n` : ""}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`;
  response.writeHead(200, { "content-type": "text/event-stream" }).end(events.map(frame).join(""));
}
