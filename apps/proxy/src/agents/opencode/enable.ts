import { join } from "node:path";
import type { Setting } from "../../install/formats/format.ts";
import { valuesIn, type Wanted } from "../../install/settings-edit.ts";
import { type Enabling, routedProviders, type Setup } from "../enabling.ts";
import { fieldAt } from "../user-settings.ts";
import { FILES, ownUrlOf, settingsFolder } from "./launch.ts";

function wanted(setup: Setup): Wanted {
  const { draft, folder, env, originals, via } = setup;
  const files = FILES.map((name) => join(folder, name));
  const layers = files.map((file) => valuesIn(draft, file));
  const grant = ["permission", "external_directory"];
  // A rule that is one word for everything becomes a table that says the same.
  const settings = [grant.slice(0, 1), grant].flatMap((path): Setting[] => {
    const rule = layers.map((layer) => fieldAt(layer, ...path)).find(Boolean);
    return typeof rule === "string" ? [{ path, value: { "*": rule } }] : [];
  });
  settings.push({ path: [...grant, `${originals}/*`], value: "allow" });
  if (via) {
    const ownUrl = (provider: string): string | undefined => ownUrlOf(provider, layers, env);
    for (const name of routedProviders(ownUrl, setup))
      settings.push({ path: ["provider", name, "options", "baseURL"], value: via(ownUrl(name), "/v1") });
  }
  return {
    file: files.find((file) => draft.read(file) !== undefined) ?? join(folder, "opencode.json"),
    settings,
    // opencode adds this line to a file that lacks it, which would then not be ours alone.
    blank: '{\n  "$schema": "https://opencode.ai/config.json"\n}\n',
  };
}

export const enabling: Enabling = {
  folder: settingsFolder,
  settings: wanted,
  readingAfterwards: () => "opencode now asks before it reads one.",
};
