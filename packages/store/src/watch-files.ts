import { statSync } from "node:fs";
import { FreshcutError } from "@freshcut/core";

function inodeOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

/**
 * Returns a check that throws once a path no longer names the file that it names now. An open file can still be
 * written after it is deleted or replaced, and would take the decision with it.
 */
export function watchFiles(paths: readonly string[]): () => void {
  const opened = paths.map((path) => ({ path, inode: inodeOf(path) }));
  return () => {
    const gone = opened.find(({ path, inode }) => inode !== undefined && inodeOf(path) !== inode);
    if (gone) {
      throw new FreshcutError(
        "store-unavailable",
        `${gone.path} was deleted or replaced while in use. Start Freshcut again.`,
      );
    }
  };
}
