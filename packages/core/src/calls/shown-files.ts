import { actionOfPipeline, pathsIn } from "./programs.ts";
import type { Words } from "./shell.ts";

/** Each plain word after one of these is a file. */
const TAKES_ONLY_FILES = /^(?:cat|tac|head|tail|bat|less|more)$/;
const PLAIN_NAME = /^[A-Za-z_][\w-]*$/;
const ABSOLUTE = /^(?:[/~$]|[A-Za-z]:|$)/;
const OPENED_FILE = /\b(?:open|readFile(?:Sync)?|Path|File\.read)\(\s*\\?["'`]([^"'`\\\n]{1,300})/g;
const PRINTS = /\b(?:print|puts|console\.log|stdout\.write)\b|\bnode -p\b/;
const WRITES = /(?<!stdout)\.write|\bwriteFile/;

/** The paths of the files that a call reads, or one empty path if it reads some and names none plainly. */
export function orUnknown(paths: string[]): string[] {
  return paths.length > 0 ? paths : [""];
}

/** A bare `cat` only copies what the command gives it. */
function filesShownBy(pipeline: Words[]): string[] {
  const [program = "", ...args] = pipeline[0] ?? [];
  const isBareCat = program === "cat" && args.length === 0;
  if (actionOfPipeline(pipeline) !== "read" || isBareCat) return [];
  const names = TAKES_ONLY_FILES.test(program) ? args.filter((word) => PLAIN_NAME.test(word)) : [];
  return orUnknown([...pathsIn(pipeline), ...names]);
}

function within(folder: string, path: string): string {
  return folder === "" || ABSOLUTE.test(path) ? path : `${folder}/${path}`;
}

/** The files whose text these pipelines print, each with the folder that it is read in. */
export function filesShownByAll(pipelines: Words[][], workdir: string): string[] {
  let folder = workdir;
  return pipelines.flatMap((pipeline) => {
    const [program, target] = pipeline[0] ?? [];
    if (program === "cd" && target) folder = within(folder, target);
    return filesShownBy(pipeline).map((path) => within(folder, path));
  });
}

/** The files that a script in a command opens, if it prints and writes none. */
export function filesShownByScript(command: string): string[] {
  if (!PRINTS.test(command) || WRITES.test(command)) return [];
  return [...command.matchAll(OPENED_FILE)].map(([, path = ""]) => path);
}
