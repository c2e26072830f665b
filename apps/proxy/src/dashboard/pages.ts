import type { Sheet } from "@freshcut/metrics/pages";
import type { Asked } from "./asked.ts";
import { conversations } from "./conversations.ts";
import { overview } from "./overview.ts";
import { receiptPage } from "./receipt-page.ts";
import { receipts } from "./receipts.ts";

/** The dashboard's pages, by the last part of their path. */
export const PAGES: Map<string, (asked: Asked) => Promise<Sheet | undefined>> = new Map(
  Object.entries({ "": overview, conversations, receipts, receipt: receiptPage }),
);
