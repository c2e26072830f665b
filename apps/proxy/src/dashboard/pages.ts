import { conversationsSection, statsSheet } from "@freshcut/cli/internal";
import type { Receipt, Store } from "@freshcut/core";
import { maskCredentials } from "@freshcut/core/internal";
import { liveStats, type Prices } from "@freshcut/metrics";
import { format, type Linked, type Section, type Sheet } from "@freshcut/metrics/pages";
import { receiptPage } from "./receipt-page.ts";

const PAGE_ROWS = 100;

interface Asked {
  store: Store;
  prices: Prices;
  query: URLSearchParams;
}

const linkTo = (text: string, page: string, query: Record<string, string>): Linked => ({
  text,
  href: `${page}?${new URLSearchParams(query).toString()}`,
});
const callOf = ({ tool, label }: Receipt): string =>
  [tool, label && maskCredentials(label)].filter(Boolean).join(": ") || "unknown call";
const wholeNumber = (text: string | null): number => (/^\d{1,15}$/.test(text ?? "") ? Number(text) : 0);

async function overview({ store, prices }: Asked): Promise<Sheet> {
  return statsSheet(await liveStats(store, prices), "Freshcut");
}

async function conversations({ store, prices, query }: Asked): Promise<Sheet> {
  const { conversations: all } = await liveStats(store, prices);
  const start = wholeNumber(query.get("from"));
  const end = start + PAGE_ROWS;
  const links = end < all.length ? [linkTo("Older", "conversations", { from: String(end) })] : [];
  return {
    title: "Conversations",
    lead: `${format.count(all.length)} in all. Savings are estimated.`,
    sections: [{ ...conversationsSection(all.slice(start, end)), title: "Latest first", links }],
  };
}

async function receipts({ store, prices, query }: Asked): Promise<Sheet> {
  const conversation = query.get("conversation") ?? undefined;
  const after = query.has("at") ? { at: wholeNumber(query.get("at")), id: query.get("id") ?? "" } : undefined;
  const found = await store.list("receipts", { conversation, after, limit: PAGE_ROWS });
  const last = found[PAGE_ROWS - 1];
  const list: Section = {
    title: "Receipts, latest first",
    table: {
      heading: ["time (UTC)", "call", "tokens", "sent", "decision"],
      rows: found.map((receipt) => [
        format.time(receipt.at),
        linkTo(callOf(receipt), "receipt", { id: receipt.id }),
        format.count(receipt.source.tokens),
        format.count(receipt.admitted.tokens),
        `${receipt.status}: ${receipt.reason}`,
      ]),
    },
    links: last && [
      linkTo("Older", "receipts", {
        ...(conversation && { conversation }),
        at: String(last.at),
        id: last.id,
      }),
    ],
  };
  if (conversation === undefined)
    return {
      title: "Receipts",
      lead: found.length > 0 ? "One for each tool output." : "There are none yet.",
      sections: [list],
    };
  const sheet = statsSheet(await liveStats(store, prices, { conversation }), `Conversation ${conversation}`);
  return { ...sheet, sections: [...sheet.sections.slice(0, 2), list] };
}

/** The dashboard's pages, by the last part of their path. */
export const PAGES: Map<string, (asked: Asked) => Promise<Sheet | undefined>> = new Map(
  Object.entries({ "": overview, conversations, receipts, receipt: receiptPage }),
);
