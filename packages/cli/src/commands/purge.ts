import { rm } from "node:fs/promises";
import { isFreshcutError } from "@freshcut/core/internal";
import { format } from "@freshcut/metrics/pages";
import type { DurableStore, Purged } from "@freshcut/store";
import { confirm } from "../interaction.ts";
import { withExistingStore } from "../open-store.ts";
import { ledgerFile } from "../places.ts";
import type { Settings } from "../settings/schema.ts";
import { print, printJson } from "../terminal.ts";
import { UsageError } from "../usage-error.ts";

const HOUR = 3_600_000;
const DURATIONS = { h: HOUR, d: 24 * HOUR, w: 168 * HOUR };
const SIZES = { kb: 1e3, mb: 1e6, gb: 1e9 };

interface Options {
  olderThan?: string;
  maxSize?: string;
  everything?: boolean;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

function quantity(flag: string, text: string | undefined, units: Record<string, number>): number | undefined {
  if (text === undefined) return undefined;
  const [, amount, name = ""] = /^(\d+(?:\.\d+)?) ?([a-z]{1,2})$/.exec(text.toLowerCase()) ?? [];
  const unit = text === "0" ? 0 : units[name];
  if (unit !== undefined) return Number(amount ?? 0) * unit;
  throw new UsageError(
    `${flag} got "${text}". Give a number with one of these units: ${Object.keys(units).join(", ")}.`,
  );
}

/** To share a store SQLite needs a new file, which a full disk refuses as "disk I/O error". Alone, it needs none. */
async function evenOnFullDisk(
  settings: Settings,
  work: (store: DurableStore) => Promise<Purged>,
): Promise<Purged> {
  try {
    return await withExistingStore(settings, work);
  } catch (error) {
    if (!isFreshcutError(error, "store-unreadable") || !/disk I\/O error|disk is full/.test(error.message))
      throw error;
    return withExistingStore(settings, work, { exclusive: true });
  }
}

function onlyCopyWarning({ onlyCopies }: Purged): string {
  if (!onlyCopies) return "";
  return `For ${format.count(onlyCopies)} output(s) that a plugin shortened, this removes the only copy: no transcript has one. `;
}

async function erase(
  store: DurableStore,
  planned: Purged,
  { yes }: Options,
  settings: Settings,
): Promise<Purged> {
  const question = "Erase every decision too? Conversations that Freshcut shortened may not resume.";
  await confirm(onlyCopyWarning(planned) + question, yes);
  const purged = await store.erase();
  for (const suffix of ["", ".1"]) await rm(ledgerFile(settings) + suffix, { force: true });
  return purged;
}

export async function purge(options: Options, settings: Settings): Promise<void> {
  const { everything, dryRun } = options;
  const age = quantity("--older-than", options.olderThan, DURATIONS);
  const maxBytes = quantity("--max-size", options.maxSize, SIZES);
  if (!everything && age === undefined && maxBytes === undefined)
    throw new UsageError("Say what to purge: --older-than 30d, --max-size 200MB or --everything.");

  const usedBefore = age === undefined ? undefined : Date.now() - age;
  const which = { usedBefore, maxBytes: everything ? 0 : maxBytes, onlyCopies: true, forGood: true };
  const purged = await evenOnFullDisk(settings, async (store) => {
    const planned = await store.purge({ ...which, dryRun: true });
    if (dryRun) return planned;
    if (everything) return erase(store, planned, options, settings);
    if (planned.onlyCopies) await confirm(`${onlyCopyWarning(planned)}Remove them?`, options.yes);
    return store.purge(which);
  });
  if (options.json) return printJson(purged);
  print(
    `${dryRun ? "Would remove" : "Removed"} ${format.count(purged.originals)} original(s), ${(purged.bytes / SIZES.mb).toFixed(1)} MB. ${onlyCopyWarning(purged)}${everything ? "Every decision and receipt goes with them." : "Their conversations still resume."}`,
  );
}
