import type { CacheUse } from "../formats/wire-format.ts";
import type { Login } from "../request/login.ts";
import type { Warning } from "../request/prepared.ts";

function notKeptWarm(cause: string): Warning {
  return { code: "not-kept-warm", message: `Keep-warm is doing nothing here: ${cause}.` };
}

/** Why a request may not be repeated as a ping, if it may not. */
export function whyNoPing(login: Login, cache: CacheUse | undefined, isSigned: boolean): Warning | undefined {
  if (login === "subscription") return notKeptWarm("a subscription's login must not be used for pings");
  if (login !== "key" && !cache?.isMetered)
    return notKeptWarm("the credential is not known to be an API key that is billed by use");
  if (isSigned) return notKeptWarm("a ping would break the request's signature");
  return cache?.ping ? undefined : notKeptWarm("the provider documents no way to renew this request's cache");
}
