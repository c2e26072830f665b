import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { shortHash } from "@freshcut/core/internal";
import { bearerOf, isSameToken } from "../server/access.ts";
import { OWN_ROUTES } from "../server/own-routes.ts";

const COOKIE_SECONDS = 30 * 24 * 3600;

/** All ports of a host share its cookies, so each token's has a name of its own. */
function cookieOf(token: string): string {
  return `freshcut-${shortHash(token).slice(0, 8)}=${encodeURIComponent(token)}`;
}

export function isLoggedIn({ headers }: IncomingMessage, token: string): boolean {
  const cookies = headers.cookie?.split(";") ?? [];
  return (
    isSameToken(bearerOf(headers), token) ||
    cookies.some((cookie) => isSameToken(cookie.trim(), cookieOf(token)))
  );
}

/** For a link with the right token: a redirect that sets the cookie, and leaves the token out of the address. */
export function loginRedirect(
  path: string,
  query: URLSearchParams,
  token: string,
): OutgoingHttpHeaders | undefined {
  if (!isSameToken(query.get("token") ?? undefined, token)) return undefined;
  const rest = new URLSearchParams([...query].filter(([name]) => name !== "token"));
  return {
    location: rest.size > 0 ? `${path}?${rest.toString()}` : path,
    "set-cookie": `${cookieOf(token)}; Path=${OWN_ROUTES}; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax`,
  };
}
