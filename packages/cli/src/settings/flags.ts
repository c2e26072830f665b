import type { Command } from "commander";

/** A setting that has a flag, and so also a `FRESHCUT_*` variable. This file loads at every start, so it has no zod. */
interface Flag {
  flag: string;
  description: string;
  type: "string" | "number" | "boolean";
  group: FlagGroup;
}

/** The sets of settings that a command can take as flags. */
export type FlagGroup = "store" | "policy" | "server";

export const FLAGS: Record<string, Flag> = {
  port: {
    flag: "--port <n>",
    description: "port to listen on (default: 8787)",
    type: "number",
    group: "server",
  },
  host: {
    flag: "--host <host>",
    description: "address to listen on (default: 127.0.0.1)",
    type: "string",
    group: "server",
  },
  upstream: {
    flag: "--upstream <origin>",
    description: "send every request here (default: by path and headers)",
    type: "string",
    group: "server",
  },
  shadow: {
    flag: "--shadow",
    description: "record what would be saved, and shorten nothing new",
    type: "boolean",
    group: "server",
  },
  profile: {
    flag: "--profile <name>",
    description: "cautious, balanced (default) or aggressive",
    type: "string",
    group: "policy",
  },
  floorTokens: {
    flag: "--floor-tokens <n>",
    description: "keep smaller outputs whole (default: 150)",
    type: "number",
    group: "policy",
  },
  local: { flag: "--no-local", description: "use no local reducers", type: "boolean", group: "policy" },
  pointers: {
    flag: "--no-pointers",
    description: "never point at text that is already in the context",
    type: "boolean",
    group: "policy",
  },
  store: {
    flag: "--store <url>",
    description: "a folder for SQLite (default: $FRESHCUT_HOME)",
    type: "string",
    group: "store",
  },
};

/** Adds the flags of some groups of settings to a command, and `--config`. */
export function withSettings(command: Command, ...groups: FlagGroup[]): Command {
  for (const { flag, description, group } of Object.values(FLAGS)) {
    if (groups.includes(group)) command.option(flag, description);
  }
  return command.option(
    "--config <file>",
    "read settings from this file, in place of the one in $FRESHCUT_HOME",
  );
}

/** The flags that were really given. Commander reports a `--no-x` flag as `true` when it is absent. */
export function givenFlags(command: Command): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(command.opts()).filter(([key]) => command.getOptionValueSource(key) === "cli"),
  );
}
