import { liveStats } from "@freshcut/metrics/internal";
import { pricesOf } from "../models.ts";
import { withExistingStore } from "../open-store.ts";
import { printSheet } from "../print-sheet.ts";
import type { Settings } from "../settings/schema.ts";
import { statsSheet } from "../stats-sheet.ts";
import { printJson } from "../terminal.ts";

const DAY_MS = 86_400_000;

export async function stats(
  { days, conversation, json }: { days?: number; conversation?: string; json?: boolean },
  settings: Settings,
): Promise<void> {
  const prices = await pricesOf(settings);
  const since = days && Math.max(0, Date.now() - days * DAY_MS);
  const found = await withExistingStore(settings, (store) =>
    liveStats(store, prices, { since, conversation }),
  );
  if (json) printJson(found);
  else printSheet(statsSheet(found, days ? `Freshcut, the last ${days} day(s)` : "Freshcut"));
}
