import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@freshcut/cli/internal";
import { messageOf } from "@freshcut/core/internal";
import { type JsonObject, object } from "@freshcut/providers/json";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { Situation } from "./agent.ts";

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

/** The folder that a variable names, or else the usual one in the home. */
export function folderIn(env: NodeJS.ProcessEnv, variable: string, usual: string): string | undefined {
  return env[variable] || (env.HOME ? join(env.HOME, usual) : undefined);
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
