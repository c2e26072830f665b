import { readFileSync } from "node:fs";
import { messageOf } from "@freshcut/core/internal";
import { visit } from "jsonc-parser";
import { decodeText } from "./decode-text.ts";
import { UsageError } from "./usage-error.ts";

/** `JSON.parse` keeps the last of two equal keys, and drops the other in silence. */
function refuseRepeatedKeys(text: string): void {
  const open: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key))
        throw new Error(`the key ${JSON.stringify(key)} comes twice, again on line ${line + 1}`);
      open.at(-1)?.add(key);
    },
  });
}

/** Reads a JSON file that a person wrote. */
export function readJsonFile(file: string): unknown {
  try {
    const text = decodeText(readFileSync(file));
    const value: unknown = JSON.parse(text);
    refuseRepeatedKeys(text);
    return value;
  } catch (error) {
    throw new UsageError(`Cannot read ${file} as JSON: ${messageOf(error)}. Correct the file or its path.`);
  }
}
