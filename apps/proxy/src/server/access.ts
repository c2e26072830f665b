import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

const TOKEN_HEADER = "x-freshcut-token";
/** Some clients can set a base URL and no header. */
const TOKEN_PATH = /^\/_token\/([^/?]*)(?=\/)/;

const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Takes the token off a request, wherever it is, so that it cannot go upstream. Returns whether the request may pass. */
export function takeToken(request: IncomingMessage, token: string | undefined): boolean {
  const { headers, url = "" } = request;
  const presented = [
    headers[TOKEN_HEADER],
    TOKEN_PATH.exec(url)?.[1],
    headers.authorization?.replace(/^Bearer /i, ""),
  ];
  request.url = url.replace(TOKEN_PATH, "");
  delete headers[TOKEN_HEADER];
  if (token === undefined) return true;

  for (const [name, value] of Object.entries(headers))
    if (String(value).includes(token)) delete headers[name];
  return presented.some(
    (given) => typeof given === "string" && timingSafeEqual(digestOf(given), digestOf(token)),
  );
}
