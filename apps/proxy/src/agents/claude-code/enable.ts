import { join } from "node:path";
import { shellQuote, UsageError } from "@freshcut/cli/internal";
import { string } from "@freshcut/providers/json";
import type { Setting } from "../../install/formats/format.ts";
import { valuesIn, type Wanted } from "../../install/settings-edit.ts";
import type { Enabling, Setup } from "../enabling.ts";
import { fieldAt } from "../user-settings.ts";
import { cloudSwitch, readRule, settingsFolder } from "./launch.ts";

function wanted({ draft, folder, env, originals, via, note }: Setup): Wanted {
  const file = join(folder, "settings.json");
  const values = valuesIn(draft, file);
  const variable = (name: string): string | undefined =>
    string(fieldAt(values, "env", name) ?? env[name]) || undefined;
  const settings: Setting[] = [{ path: ["permissions", "allow"], value: readRule(originals), isItem: true }];
  if (via) {
    const cloud = cloudSwitch(variable);
    if (cloud)
      throw new UsageError(
        `With ${cloud} on, Claude Code cannot use the proxy. Leave out --keep-warm and --sweep.`,
      );
    const own = variable("ANTHROPIC_BASE_URL");
    settings.push({ path: ["env", "ANTHROPIC_BASE_URL"], value: via(own) });
    // Any custom URL turns tool search off. Behind the user's own gateway it was off already.
    if (!own && fieldAt(values, "env", "ENABLE_TOOL_SEARCH") === undefined)
      settings.push({ path: ["env", "ENABLE_TOOL_SEARCH"], value: variable("ENABLE_TOOL_SEARCH") ?? "true" });
  } else if (values.disableAllHooks === true) {
    note(`${file} sets disableAllHooks, so Claude Code will not load the plugin until you remove that.`);
  }
  return { file, settings, blank: "{\n}\n" };
}

export const enabling: Enabling = {
  folder: settingsFolder,
  settings: wanted,
  readingAfterwards: (originals) =>
    `Claude Code now asks before it reads one, unless started with --allowedTools ${shellQuote(readRule(originals))}.`,
  canDetach: true,
};
