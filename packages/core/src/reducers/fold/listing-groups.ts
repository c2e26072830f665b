import { isNote } from "../../markers/notes.ts";
import type { Fold } from "./fold.ts";

const INDENT = "  ";
const MAX_PATH_CHARS = 1000;

/** The folder of a line that is one path. */
export function folderOf(line: string): string | undefined {
  const slash = line.lastIndexOf("/", line.length - 2);
  const isPath =
    slash > 0 && line.length < MAX_PATH_CHARS && /^\S+(?: \S+){0,3}$/.test(line) && !/^[^/]* |:/.test(line);
  return isPath && !isNote(line) ? line.slice(0, slash + 1) : undefined;
}

/** Prints a folder once, with its entries indented below it. */
export const listingGroups: Fold = {
  name: "listing-groups",
  apply(lines) {
    const folders = lines.map(folderOf);
    return lines.flatMap((line, i) => {
      const folder = folders[i];
      if (folder === undefined) return [line];
      const entry = INDENT + line.slice(folder.length);
      if (folders[i - 1] === folder) return [entry];
      return folders[i + 1] === folder ? [folder, entry] : [line];
    });
  },
  invert(lines) {
    let open: string | undefined;
    return lines.flatMap((line, i) => {
      if (open !== undefined && line.startsWith(INDENT)) return [open + line.slice(INDENT.length)];
      const isFolder = line.length < MAX_PATH_CHARS && line.endsWith("/");
      open = isFolder && lines[i + 1]?.startsWith(INDENT) ? line : undefined;
      return open === undefined ? [line] : [];
    });
  },
};
