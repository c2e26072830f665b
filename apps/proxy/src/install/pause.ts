import { rmSync } from "node:fs";
import { say } from "@freshcut/cli/internal";
import { writePrivate } from "../agents/write-private.ts";
import { reloadService } from "../daemon/api.ts";
import { pausedFile } from "../daemon/places.ts";
import { freshcutHome } from "./home.ts";

export async function pause(isOn: boolean): Promise<void> {
  const home = freshcutHome();
  if (isOn) writePrivate(pausedFile(home), "");
  else rmSync(pausedFile(home), { force: true });
  await reloadService(home);
  say(
    isOn
      ? "Paused: in every enabled agent, new outputs pass whole and shortened ones stay as they are. End it with `freshcut pause --off`."
      : "Not paused: enabled agents' new outputs are shortened.",
  );
}
