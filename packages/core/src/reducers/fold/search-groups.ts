import { isNote } from "../../markers/notes.ts";
import type { Fold } from "./fold.ts";

const MATCH_ROW = /^((?:[A-Za-z]:)?[^\s:][^:\t]{0,400}):\d+:/;
const CONTEXT_ROW = /^([^\s:]{1,400}?\.[a-z]{1,6})-\d+-(?![^\s:]*:\d+:)/;
const ROW = /^\d+[:-]/;
const MAX_PATH_CHARS = 410;
const isPath = (line: string): boolean =>
  line.length <= MAX_PATH_CHARS && /^[^\s[].*[./]|^\w+file$/.test(line) && !ROW.test(line);

/** The part of `line` after `path`, if it is one of that file's matches or context lines. */
function rowOf(line: string, path: string): string | undefined {
  const row = line.slice(path.length + 1);
  return line.startsWith(path) && ROW.exec(row)?.[0].at(-1) === line[path.length] && row ? row : undefined;
}

/** The file of each line. Where a context line (`path-12-text`) is unclear, the nearest match decides. */
function pathsOf(lines: readonly string[]): (string | undefined)[] {
  const paths = lines.map((line) => (CONTEXT_ROW.exec(line) ?? MATCH_ROW.exec(line))?.[1]);
  const spread = (i: number, path: string | undefined): void => {
    if (path !== undefined && rowOf(lines[i] ?? "", path) !== undefined) paths[i] = path;
  };
  for (let i = 1; i < lines.length; i++) spread(i, paths[i - 1]);
  for (let i = lines.length - 2; i >= 0; i--) spread(i, paths[i + 1]);
  return paths.map((path) => (path !== undefined && isPath(path) ? path : undefined));
}

/** Groups a search by file, as `rg --heading` prints it: the path, its rows, and an empty line. */
export const searchGroups: Fold = {
  name: "search-groups",
  apply(lines) {
    const paths = pathsOf(lines);
    const folded: string[] = [];
    let open: string | undefined;
    lines.forEach((line, i) => {
      const path = paths[i];
      const isAside = line === "--" || isNote(line);
      if (open !== undefined && path !== open && !(isAside && paths[i + 1] === open)) {
        folded.push("");
        open = undefined;
      }
      if (open === undefined && path !== undefined && (paths[i + 1] === path || paths[i + 2] === path)) {
        folded.push((open = path));
      }
      folded.push((open !== undefined && rowOf(line, open)) || line);
    });
    return folded;
  },
  invert(lines) {
    let open: string | undefined;
    return lines.flatMap((line, i) => {
      if (open === undefined) {
        if (!isPath(line) || MATCH_ROW.test(line) || !ROW.test(lines[i + 1] ?? "")) return [line];
        open = line;
        return [];
      }
      if (line === "") {
        open = undefined;
        return [];
      }
      const separator = ROW.exec(line)?.[0].at(-1);
      return [separator ? open + separator + line : line];
    });
  },
};
