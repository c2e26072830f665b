import { shellQuote } from "@freshcut/cli/internal";
import type { Agent as KnownAgent } from "@freshcut/core/internal";
import type { Enabling } from "./enabling.ts";

/** The proxy that an agent is sent to, and how the user has set that agent up. */
export interface Situation {
  /** The base URL to give the agent: a route to the one that it has, or with none, the proxy's origin and `path`. */
  via(this: void, own: string | undefined, path?: string): string;
  /** The user named the upstream, so the agent's own is not needed. */
  hasUpstream: boolean;
  /** The folder that the agent must be able to read. */
  originals: string;
  /** A private folder, for a file that the agent needs. */
  scratch: string;
  /** The user's own arguments. */
  args: readonly string[];
  /** The user's own variables. Without `HOME`, no settings of the user's are read. */
  env: NodeJS.ProcessEnv;
  /** The project's folder. */
  cwd?: string;
}

/** An agent's whole command line, and what is added to its environment. No settings file is ever changed. */
export interface Launch {
  /** Variables to add. */
  env: Record<string, string>;
  /** Every argument. */
  args: string[];
}

/** How `wrap` starts one agent. */
export interface Launcher {
  launch(situation: Situation): Launch;
  /** Variables that it needs when the proxy ends with it. The user's own beat them. */
  wrapEnv?: Record<string, string>;
  /** What the user should know before `wrap` starts it. */
  wrapNotice?(user: Pick<Situation, "args" | "env">): string | undefined;
  /** The arguments that resume a conversation, given the id that its requests carried. */
  resume(id: string | undefined): string[];
}

/** A file of a plugin. Its path starts in the agent's own folder of settings. */
export interface PluginFile {
  path: string;
  text: string;
}

export interface Plugin {
  /** The sources that are joined into its script. The agent's own comes last. */
  parts: string[];
  /** The files that make the agent load that script. */
  files(script: string): PluginFile[];
}

/** All that the commands know of one agent, beside what core does. */
export interface Agent extends KnownAgent, Launcher {
  enabling?: Enabling;
  plugin?: Plugin;
}

export function shellLine(command: string, { env, args }: Launch): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)}`);
  return [...variables, command, ...args.map(shellQuote)].join(" ");
}
