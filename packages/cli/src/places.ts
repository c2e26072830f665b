import { join } from "node:path";
import { sha256 } from "@freshcut/core/internal";
import type { Settings } from "./settings/schema.ts";

/** The shadow ledger's file. */
export function ledgerFile({ home }: Settings): string {
  return join(home, "shadow-ledger.jsonl");
}

/** The folder for originals, or one project's part of it. Every marker holds this path, so its name is short. */
export function originalsFolder({ home, store }: Settings, project?: string): string {
  const root = store === undefined || /^\w{2,}:/.test(store) ? home : store;
  return join(root, "originals", project === undefined ? "" : sha256(project).slice(0, 8));
}
