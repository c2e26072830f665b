import { join } from "node:path";
import { UsageError } from "@freshcut/cli/internal";
import { string } from "@freshcut/providers/json";
import { valuesIn, type Wanted } from "../../install/settings-edit.ts";
import type { Enabling, Setup } from "../enabling.ts";
import { fieldAt } from "../user-settings.ts";
import { baseUrlIn, settingsFolder } from "./launch.ts";

function wanted({ draft, folder, via }: Setup): Wanted | undefined {
  const file = join(folder, "config.toml");
  const config = valuesIn(draft, file);
  const name = string(config.profile);
  const profile = name
    ? [valuesIn(draft, join(folder, `${name}.config.toml`)), fieldAt(config, "profiles", name)]
    : [];
  const url = baseUrlIn([...profile, config]);
  if (!url)
    throw new UsageError(
      `The model_provider in ${file} has no base_url, so it cannot be sent through Freshcut.`,
    );
  if (profile.some((layer) => fieldAt(layer, ...url.key) !== undefined))
    throw new UsageError(
      `Codex's profile "${name}" sets ${url.key.join(".")}. Move that to ${file}, or use \`freshcut wrap codex\`.`,
    );
  return via && { file, settings: [{ path: url.key, value: via(url.own, "/v1") }] };
}

export const enabling: Enabling = {
  folder: settingsFolder,
  settings: wanted,
  readingAfterwards: () => "Codex can still read them.",
  canDetach: true,
};
