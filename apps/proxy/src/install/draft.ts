import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "@freshcut/cli/internal";
import { messageOf } from "@freshcut/core/internal";
import writeFileAtomic from "write-file-atomic";

/** A file's text, or `undefined` if there is no such file. */
type Content = string | undefined;

export interface FileChange {
  file: string;
  before: Content;
  after: Content;
}

function readFromDisk(file: string): Content {
  try {
    if (!lstatSync(file, { throwIfNoEntry: false })) return undefined;
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${messageOf(error)}. Correct that file.`);
  }
}

function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [...missingFolders(dirname(folder)), folder];
}

/** A link stays a link, and a file keeps its mode. */
function writeToDisk(file: string, text: Content): void {
  if (text === undefined) return rmSync(file, { force: true });
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileAtomic.sync(file, text, existsSync(file) ? {} : { mode: 0o600 });
}

/** Changes to files, held in memory until the user has agreed to them. */
export class Draft {
  readonly #files = new Map<string, FileChange>();

  #entry(file: string): FileChange {
    const known = this.#files.get(file);
    if (known) return known;
    const before = readFromDisk(file);
    const entry = { file, before, after: before };
    this.#files.set(file, entry);
    return entry;
  }

  read(file: string): Content {
    return this.#entry(file).after;
  }

  write(file: string, text: Content): void {
    this.#entry(file).after = text;
  }

  get changes(): FileChange[] {
    return [...this.#files.values()].filter(({ before, after }) => before !== after);
  }

  /** The folders that saving would make. */
  get newFolders(): string[] {
    return this.changes.flatMap(({ file }) => missingFolders(dirname(file)));
  }

  /** Writes every change, or none. */
  save(): void {
    const written: FileChange[] = [];
    for (const change of this.changes) {
      const { file, before, after } = change;
      try {
        if (readFromDisk(file) !== before) throw new Error("it has changed in the meantime");
        if (before !== undefined) accessSync(file, constants.W_OK);
        writeToDisk(file, after);
        written.push(change);
      } catch (error) {
        for (const done of written) writeToDisk(done.file, done.before);
        throw new Error(`Cannot write ${file}: ${messageOf(error)}. Nothing was changed.`, { cause: error });
      }
    }
  }
}
