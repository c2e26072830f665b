import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { messageOf } from "@freshcut/core";
import { closest } from "fastest-levenshtein";
import type { z } from "zod";
import { UsageError } from "../usage-error.ts";
import { FLAGS } from "./flags.ts";
import { policyFields, type Settings, settingsSchema } from "./schema.ts";

const FILE_NAME = "freshcut.config.json";

type Layer = z.infer<typeof settingsSchema>;
type Values = Record<string, unknown>;

/** Where settings come from, beside the flags. */
export interface Surroundings {
  /** Default: this process's variables. */
  env?: NodeJS.ProcessEnv;
  /** The project being worked on. Default: the working directory. */
  cwd?: string;
}

/** Flags beat `FRESHCUT_*` variables, which beat the project's file, which beats the user's. Exclusions add up. */
export function loadSettings(
  flags: Values,
  { env = process.env, cwd = process.cwd() }: Surroundings = {},
): Settings {
  const home = resolve(cwd, env.FRESHCUT_HOME || join(homedir(), ".freshcut"));
  const named = typeof flags.config === "string" ? flags.config : env.FRESHCUT_CONFIG;
  const userFile = named ? resolve(cwd, named) : join(home, FILE_NAME);
  const projectFile = join(cwd, FILE_NAME);

  const layers = [
    named || existsSync(userFile) ? fromUserFile(userFile) : {},
    projectFile !== userFile && existsSync(projectFile) ? fromProjectFile(projectFile) : {},
    fromText((key) => env[variableOf(key)] || undefined, variableOf),
    fromText(
      (key) => flags[key],
      (key) => FLAGS[key]?.flag.split(" ")[0] ?? key,
    ),
  ];
  const excluded = (kind: "tools" | "commands" | "paths"): string[] =>
    layers.flatMap(({ exclude }) => exclude?.[kind] ?? []);
  const exclude = { tools: excluded("tools"), commands: excluded("commands"), paths: excluded("paths") };
  return Object.assign({ home }, ...layers, { exclude });
}

function variableOf(key: string): string {
  return `FRESHCUT_${key.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

/** Flags and variables are text, whatever the setting's type. */
function fromText(valueOf: (key: string) => unknown, nameOf: (key: string) => string): Layer {
  const values = Object.entries(FLAGS).flatMap(([key, { type }]): [string, unknown][] => {
    const value = valueOf(key);
    if (typeof value !== "string" || type === "string") return value === undefined ? [] : [[key, value]];
    if (type === "number") return [[key, /^-?[\d.]+$/.test(value) ? Number(value) : value]];
    return [[key, { "1": true, true: true, "0": false, false: false }[value.toLowerCase()] ?? value]];
  });
  return checked(Object.fromEntries(values), nameOf);
}

/** Reads a JSON file that a person wrote. Windows editors add a byte-order mark, or save as UTF-16. */
export function readJsonFile(file: string): unknown {
  try {
    const bytes = readFileSync(file);
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    return JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    throw new UsageError(`Cannot read ${file} as JSON: ${messageOf(error)}. Correct the file or its path.`);
  }
}

function fromFile(file: string): Layer {
  return checked(readJsonFile(file), (path) => (path ? `"${path}" in ${file}` : file));
}

/** Paths in the user's file are relative to that file. */
function fromUserFile(file: string): Layer {
  const layer = fromFile(file);
  if (layer.store && !/^\w{2,}:/.test(layer.store)) layer.store = resolve(dirname(file), layer.store);
  return layer;
}

function fromProjectFile(file: string): Layer {
  const layer = fromFile(file);
  const forbidden = Object.keys(layer).find((key) => !(key in policyFields));
  if (forbidden === undefined) return layer;
  throw new UsageError(
    `${file} sets "${forbidden}", but a project's file may only tune the policy. Move it to $FRESHCUT_HOME/${FILE_NAME}, or trust this file with --config.`,
  );
}

function checked(values: unknown, nameOf: (path: string) => string): Layer {
  const parsed = settingsSchema.safeParse(values);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue?.code !== "unrecognized_keys")
    throw new UsageError(`${nameOf(issue?.path.join(".") ?? "")}: ${issue?.message}.`);
  const [key = ""] = issue.keys;
  const nearest = closest(key, keysAt(issue.path));
  throw new UsageError(
    `Unknown setting ${nameOf([...issue.path, key].join("."))}. Did you mean "${nearest}"?`,
  );
}

function keysAt([section]: PropertyKey[]): string[] {
  const sections: Record<PropertyKey, object> = { exclude: settingsSchema.shape.exclude.unwrap().shape };
  return Object.keys((section !== undefined && sections[section]) || settingsSchema.shape);
}
