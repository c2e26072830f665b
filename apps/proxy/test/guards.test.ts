import { rmSync } from "node:fs";
import { request } from "node:http";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { builtProxy } from "#testing/proxy";
import { provider } from "#testing/servers";
import { proxied } from "./in-process.ts";

function statusOf(url, headers, body) {
  return new Promise((resolve, reject) => {
    request(url, { method: body ? "POST" : "GET", headers }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end(body);
  });
}

async function outcome(headers, options) {
  const { baseUrl, upstream } = await proxied(options);
  const posted = await statusOf(
    `${baseUrl()}/v1/messages`,
    { ...headers, "content-type": "text/plain" },
    '{"messages":[]}',
  );
  return [posted, await statusOf(`${baseUrl()}/_freshcut/metrics`, headers), upstream.requests.length];
}

test.each([
  { origin: "https://example.com" },
  { origin: "null" },
  { origin: "http://localhost.example.com" },
  { origin: "http://192.0.2.1" },
  { host: "example.com:8787" },
  { host: "127.0.0.1.example.com" },
  { host: "host.docker.internal.example.com" },
])("a web site is refused: %j", async (headers) => {
  expect(await outcome(headers)).toEqual([403, 403, 0]);
});

test.each([
  {},
  { origin: "http://localhost:5173" },
  { origin: "http://[::1]:3000" },
  { origin: "http://app.localhost" },
  { origin: "vscode-webview://1a2b" },
  { host: "host.docker.internal:8787" },
  { host: "host.containers.internal:8787" },
  { host: "172.17.0.1:8787" },
  { host: "[::1]:8787" },
  { host: "freshcut:8787" },
])("a local agent, page or container is served: %j", async (headers) => {
  expect(await outcome(headers)).toEqual([200, 200, 1]);
});

test("with the token, any name and site is served", async () => {
  const headers = { host: "example.com", origin: "https://example.com" };
  expect(await outcome(headers, { accessToken: "a-token-of-16-letters" })).toEqual([200, 200, 1]);
});

test("a proxy whose home is deleted is not ready", async () => {
  const home = tempFolder();
  const { origin } = await builtProxy(home, (await provider()).origin);
  expect(await statusOf(`${origin}/_freshcut/ready`)).toBe(200);
  rmSync(home, { recursive: true });
  expect(await statusOf(`${origin}/_freshcut/ready`)).toBe(503);
});
