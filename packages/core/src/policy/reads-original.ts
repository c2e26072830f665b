import { stringsIn, type ToolCall } from "../conversation.ts";
import { ID_PATTERN } from "../identity.ts";
import type { Recovery } from "../markers/marker.ts";
import type { Store } from "../store/store.ts";

const ANY_ID = "0".repeat(20);
/** `~/.freshcut/originals`, `$FRESHCUT_HOME/originals`, `freshcut show` or the `read_original` tool. */
const OWN_ROUTE = /\.freshcut\b|freshcut[\w}"]{0,20}\/originals\b|\bfreshcut show\b|read_original/i;

/** A call's tool and arguments, as one text. */
export function askedText(call: ToolCall): string {
  return [call.tool, ...stringsIn(call.input)].join("\n");
}

/** The last two folders of the path that markers name, which a call has however it spells the rest. */
function originalsFolder(recovery: Recovery | undefined): string | undefined {
  const [start = ""] = (recovery?.(ANY_ID) ?? "").replaceAll("\\", "/").split(ANY_ID);
  const folders = start.split("/").slice(1, -1);
  return folders.length > 1 ? folders.slice(-2).join("/") : undefined;
}

/** Whether a call reads originals back, with the id of the one that it names, if it names one. */
export async function readsOriginal(
  call: ToolCall,
  { store, recovery }: { store: Store; recovery?: Recovery },
): Promise<{ id?: string } | undefined> {
  const asked = askedText(call).replaceAll("\\", "/");
  const ids = [...new Set(asked.match(ID_PATTERN))];
  const decisions = ids.length > 0 ? [...(await store.read(ids)).values()] : [];
  const named = decisions.find(({ text }) => text !== null);
  if (named) return { id: named.id };
  const folder = originalsFolder(recovery);
  return OWN_ROUTE.test(asked) || (folder !== undefined && asked.includes(folder)) ? {} : undefined;
}
