/**
 * The commands that start a server. Each loads its code when it runs, so that `--help` stays quick.
 * @module @freshcut/proxy/commands
 */
import { settingsOf, withSettings } from "@freshcut/cli/commands";
import type { Command } from "commander";

/** Adds the commands that start a server to the program. */
export function addProxyCommands(program: Command): void {
  withSettings(program.command("proxy"), "server", "policy", "optimizer", "prices", "store")
    .description("run the proxy, and print the line that points each agent at it")
    .action(async (_options, command) => {
      const { proxy } = await import("./commands/proxy.ts");
      await proxy(await settingsOf(command));
    });
}
