import { parseRecord } from "@freshcut/core/internal";
import type { Database, Statement } from "./database.ts";

interface Row {
  body: string;
  conversation: string;
  used: number;
}

/** The statements that erase the title and project of each conversation that `isDoomed` picks. */
export async function titleErasures(
  db: Database,
  isDoomed: (conversation: string, usedAt: number) => boolean,
): Promise<Statement[]> {
  const rows = await db.query<Row>({
    sql: `SELECT body, conversation,
            (SELECT MAX(later.at) FROM freshcut_requests later WHERE later.conversation = r.conversation) AS used
          FROM freshcut_requests r WHERE body LIKE '%"title":%' OR body LIKE '%"project":%'`,
  });
  return rows
    .filter(({ conversation, used }) => isDoomed(conversation, used))
    .map(({ body }) => {
      const record = parseRecord("requests", JSON.parse(body));
      const about = { ...record.about, title: undefined, project: undefined };
      return {
        sql: "UPDATE freshcut_requests SET body = ? WHERE id = ?",
        values: [JSON.stringify({ ...record, about }), record.id],
      };
    });
}
