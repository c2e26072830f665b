import { onTestFinished } from "vitest";
import { listenOnLoopback } from "./loopback.ts";
import { wire } from "./wire.ts";

export { json, sse } from "./loopback.ts";

/** A provider on loopback that lasts for one test, and keeps every request. */
export async function provider(
  answer = (_request, response) => void response.end(JSON.stringify(wire.anthropic.reply)),
) {
  const requests = [];
  const server = await listenOnLoopback((request, response) => {
    requests.push(request);
    return answer(request, response);
  });
  onTestFinished(server.close);
  return { ...server, requests, last: () => requests.at(-1) };
}
