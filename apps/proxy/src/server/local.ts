import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/** As `app.localhost`, or a container's name for its host: `host.docker.internal`, `host.containers.internal`. */
const THIS_MACHINE = /\.localhost$|^(?:host|gateway)\.[\w-]+\.internal$/;
/** A name with no dot, as a container's or this machine's own: `freshcut`. No web site can have one. */
const BARE_NAME = /^[\w-]+$/;
/** The origin of a desktop program's window, as `vscode-webview://1a2b`. */
const DESKTOP_ORIGIN = /^(?:app|file|tauri|vscode-file|vscode-webview):\/\//;

/** Whether a name or an address can only mean this machine. */
export function isLoopback(host: string | undefined): boolean {
  return /^(?:localhost|(?:::ffff:)?127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host ?? "");
}

const hostnameOf = (url: string): string => (URL.canParse(url) ? new URL(url).hostname : "");
const namesLoopback = (url: string): boolean => isLoopback(hostnameOf(url));
const namesThisMachine = (name: string): boolean => isLoopback(name) || THIS_MACHINE.test(name);

/**
 * The header that shows a request to come from a web site, if one does. A page that calls us names its site in
 * Origin. One whose site has pointed its own name at 127.0.0.1 names it in Host, which an address never does.
 */
export function foreignHeaderOf({ headers }: IncomingMessage): "Origin" | "Host" | undefined {
  const { origin, host = "localhost" } = headers;
  if (origin !== undefined && !DESKTOP_ORIGIN.test(origin) && !namesThisMachine(hostnameOf(origin)))
    return "Origin";
  const name = hostnameOf(`http://${host}`);
  const isAddress = isIP(name) !== 0 || name.startsWith("[");
  return isAddress || BARE_NAME.test(name) || namesThisMachine(name) ? undefined : "Host";
}

/** From this machine, not relayed by a reverse proxy on it, and not from a web page that is hosted elsewhere. */
export function isLocalRequest({ socket, headers }: IncomingMessage): boolean {
  return (
    isLoopback(socket.remoteAddress) &&
    !("forwarded" in headers || "x-forwarded-for" in headers) &&
    namesLoopback(`http://${headers.host}`) &&
    (headers.origin === undefined || namesLoopback(headers.origin))
  );
}
