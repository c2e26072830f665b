/** Headers that describe one connection, and so stop at a proxy. */
const HOP_BY_HOP = [
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
];

type Headers = Record<string, string | string[] | undefined>;

/** The headers to pass on, without those of the connection and those in `drop`. */
export function endToEnd(headers: Headers, drop: readonly string[] = []): Headers {
  const named = String(headers.connection ?? "")
    .toLowerCase()
    .split(/\s*,\s*/);
  const dropped = new Set([...HOP_BY_HOP, ...named, ...drop]);
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !dropped.has(name)));
}
