import { isDeepStrictEqual } from "node:util";
import { UsageError } from "@freshcut/cli/internal";
import { messageOf } from "@freshcut/core/internal";
import { type JsonObject, object } from "@freshcut/providers/json";
import { fieldAt } from "../agents/user-settings.ts";
import type { Draft } from "./draft.ts";
import type { Format, Setting, Step } from "./formats/format.ts";
import { jsonc } from "./formats/jsonc.ts";
import { toml } from "./formats/toml.ts";

/** What one of an agent's settings files must hold. */
export interface Wanted {
  file: string;
  settings: Setting[];
  /** What the file starts from, if there is none. Default: nothing. */
  blank?: string;
}

/** What was done to that file. It holds none of the user's settings but those that were replaced. */
export interface SettingsEdit extends Wanted {
  steps: Step[];
  isNewFile: boolean;
}

function inFormat<Result>(file: string, text: string, work: (format: Format) => Result): Result {
  const format = file.endsWith(".toml") ? toml : jsonc;
  try {
    format.parse(text);
    return work(format);
  } catch (error) {
    throw new UsageError(`Cannot edit ${file}: ${messageOf(error).split("\n")[0]}. Correct that file.`);
  }
}

export function valuesIn(draft: Draft, file: string): JsonObject {
  const text = draft.read(file) ?? "";
  return inFormat(file, text, (format) => object(format.parse(text)));
}

/** Whether the file holds all that is wanted. A table that only makes room for a later setting is not compared. */
export function isInPlace(draft: Draft, { file, settings }: Wanted): boolean {
  const values = valuesIn(draft, file);
  return settings.every(({ path, value, isItem }) => {
    const found = fieldAt(values, ...path);
    if (isItem) return Array.isArray(found) && found.includes(value);
    return typeof value === "object" || isDeepStrictEqual(found, value);
  });
}

export function applyEdit(draft: Draft, wanted: Wanted): SettingsEdit {
  const { file, settings, blank = "" } = wanted;
  const isNewFile = draft.read(file) === undefined;
  let text = draft.read(file) ?? blank;
  const steps: Step[] = [];
  for (const setting of settings) {
    const done = inFormat(file, text, (format) => format.set(text, setting));
    text = done.text;
    steps.push(...done.steps);
  }
  draft.write(file, text);
  return { ...wanted, steps, isNewFile };
}

export function takeEditBack(draft: Draft, { file, steps, isNewFile, blank = "" }: SettingsEdit): void {
  const present = draft.read(file);
  if (present === undefined) return;
  const text = inFormat(file, present, (format) =>
    steps.reduceRight((left, step) => format.takeBack(left, step), present),
  );
  draft.write(file, isNewFile && text === blank ? undefined : text);
}
