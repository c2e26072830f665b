import type { IncomingMessage } from "node:http";

/** Whether a name or an address can only mean this machine. */
export function isLoopback(host: string | undefined): boolean {
  return /^(?:localhost|(?:::ffff:)?127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host ?? "");
}

const namesLoopback = (url: string): boolean => URL.canParse(url) && isLoopback(new URL(url).hostname);

/** From this machine, not relayed by a reverse proxy on it, and not from a web page that is hosted elsewhere. */
export function isLocalRequest({ socket, headers }: IncomingMessage): boolean {
  return (
    isLoopback(socket.remoteAddress) &&
    !("forwarded" in headers || "x-forwarded-for" in headers) &&
    namesLoopback(`http://${headers.host}`) &&
    (headers.origin === undefined || namesLoopback(headers.origin))
  );
}
