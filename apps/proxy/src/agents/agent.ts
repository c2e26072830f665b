import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { shellQuote, UsageError } from "@freshcut/cli/internal";
import { messageOf } from "@freshcut/core/internal";
import { type JsonObject, object } from "@freshcut/providers/json";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";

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

export interface Agent {
  launch(situation: Situation): Launch;
  /** The arguments that resume a conversation, given the id that its requests carried. */
  resume(id: string | undefined): string[];
}

export function shellLine(command: string, { env, args }: Launch): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)}`);
  return [...variables, command, ...args.map(shellQuote)].join(" ");
}

export function parseJsonc(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text.replace(/^\ufeff/, ""), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  if (errors[0]) throw new Error(`${printParseErrorCode(errors[0].error)} at offset ${errors[0].offset}`);
  return value;
}

/** One of an agent's settings files, which may be absent. A damaged one could hide an upstream, so it is an error. */
export function readSettings(
  folder: string | undefined,
  name: string,
  read: (text: string) => unknown = parseJsonc,
): JsonObject {
  if (folder === undefined || !existsSync(join(folder, name))) return {};
  try {
    return object(read(readFileSync(join(folder, name), "utf8")));
  } catch (error) {
    throw new UsageError(
      `Cannot read ${join(folder, name)}: ${messageOf(error).split("\n")[0]}. Correct that file.`,
    );
  }
}

export function fieldAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((found, key) => object(found)[key], value);
}

/** An agent asks before it trusts a project's settings. Freshcut cannot, and ignoring them would misdirect a key. */
export function refuseProjectUpstream({ hasUpstream }: Situation, file: string, url: unknown): void {
  if (url === undefined || hasUpstream) return;
  throw new UsageError(
    `The project's ${file} sends requests to ${JSON.stringify(url)}. If you trust that, name it with --upstream.`,
  );
}

/** Writes a file that several processes may write at once. */
export function writePrivate(file: string, text: string): string {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.${process.pid}`, text, { mode: 0o600 });
  renameSync(`${file}.${process.pid}`, file);
  return file;
}

/** The values of a flag, in either spelling, and the other arguments. What follows `--` holds no flags. */
export function takeFlag(args: readonly string[], ...names: string[]): { values: string[]; rest: string[] } {
  const [values, rest, left]: [string[], string[], string[]] = [[], [], [...args]];
  for (let arg = left.shift(); arg !== undefined; arg = left.shift()) {
    const [name = ""] = arg.split("=", 1);
    if (arg === "--") rest.push(arg, ...left.splice(0));
    else if (!names.includes(name)) rest.push(arg);
    else values.push(name === arg ? (left.shift() ?? "") : arg.slice(name.length + 1));
  }
  return { values, rest };
}
