import { FreshcutError, type Receipt, type Store } from "@freshcut/core";
import { type DeliveredReceipt, withDelivery } from "@freshcut/core/internal";
import { withExistingStore } from "../open-store.ts";
import { tableText } from "../print-sheet.ts";
import type { Settings } from "../settings/schema.ts";
import { print, printJson, say } from "../terminal.ts";
import { parseId } from "./show.ts";

interface Options {
  limit: number;
  conversation?: string;
  json?: boolean;
}

async function find(
  store: Store,
  id: string | undefined,
  { limit, conversation }: Options,
): Promise<Receipt[]> {
  if (id === undefined) return store.list("receipts", { limit, conversation });
  const receipt = await store.get("receipts", parseId(id));
  if (receipt) return [receipt];
  throw new FreshcutError(
    "original-missing",
    `No receipt has the id ${id}. List them with \`freshcut receipts\`.`,
  );
}

function rowOf({ id, at, source, admitted, status, reason, tool, label }: DeliveredReceipt): string[] {
  const time = new Date(at).toISOString().slice(0, 19).replace("T", " ");
  const call = [tool, label?.slice(0, 50)].filter(Boolean).join(" ");
  return [
    id,
    time,
    String(source.tokens ?? "-"),
    String(admitted.tokens ?? "-"),
    `${status}: ${reason}`,
    call,
  ];
}

export async function receipts(id: string | undefined, options: Options, settings: Settings): Promise<void> {
  const found = await withExistingStore(settings, async (store) =>
    Promise.all((await find(store, id, options)).map((receipt) => withDelivery(store, receipt))),
  );
  if (id !== undefined) printJson(found[0]);
  else if (options.json) printJson(found);
  else if (found.length === 0 && options.conversation !== undefined)
    say(`Conversation ${options.conversation} has no receipts. \`freshcut stats\` lists the conversations.`);
  else if (found.length === 0)
    say("No receipts yet. Run an agent through `freshcut proxy`, or try `freshcut prune FILE`.");
  else
    print(
      tableText({
        heading: ["id", "time (UTC)", "tokens", "sent", "decision", "call"],
        rows: found.map(rowOf),
      }),
    );
}
