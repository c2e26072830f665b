import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf } from "@freshcut/core/internal";

/** Starts a server, and returns its origin. */
export async function listen(server: Server, port: number, host: string): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const cause = isTaken ? "that port is in use" : messageOf(error);
    throw new Error(`Cannot listen on ${host}:${port}: ${cause}. Choose another with --port or --host.`);
  }
  const address = server.address() as AddressInfo;
  const name = { "0.0.0.0": "127.0.0.1", "::": "127.0.0.1" }[address.address] ?? address.address;
  return `http://${name.includes(":") ? `[${name}]` : name}:${address.port}`;
}
