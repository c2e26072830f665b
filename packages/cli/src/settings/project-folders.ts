import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** A folder and those above it, nearest first, up to the root of its repository and short of the user's home. */
export function projectFolders(folder: string, env: NodeJS.ProcessEnv): string[] {
  const parent = dirname(folder);
  const isTop =
    parent === folder || [folder, parent].includes(env.HOME ?? "") || existsSync(join(folder, ".git"));
  return isTop ? [folder] : [folder, ...projectFolders(parent, env)];
}
