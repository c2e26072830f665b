/** One process of the SQLite soak. It commits until it is killed, and prints each id once its commit is acknowledged. */
import { writeSync } from "node:fs";
import { createPruner } from "@freshcut/core";
import { sqliteStore } from "@freshcut/store";

const CHECKPOINT_EVERY = 25;
const [folder = "", name = ""] = process.argv.slice(2);
const store = await sqliteStore(folder);
const { receipt } = await createPruner().admit({ id: "template", tool: "bash", input: {}, output: "ok" });

for (let count = 1; ; count++) {
  const id = `${name}_${count}`;
  const tokens = { saved: 0, recovered: 0, shadow: 0 };
  const decision = { id, text: id.repeat(500), conversation: name, tokens };
  const isSaved = await store.commit([{ decision, receipt: { ...receipt, id } }]).catch(() => false);
  writeSync(1, isSaved ? `${id}\n` : "refused\n");
  // A purge with nothing to remove only checkpoints. One that is blocked loses nothing.
  if (count % CHECKPOINT_EVERY === 0) await store.purge({}).catch(() => {});
}
