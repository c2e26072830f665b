/**
 * Takes a lock that one process at a time can hold, and that the system frees if its holder dies.
 * Resolves with what releases it, or with nothing while another process holds it.
 */
export async function tryLock(file: string): Promise<(() => void) | undefined> {
  const { holdLock } = await import("./sqlite-locks.ts");
  return holdLock(file);
}
