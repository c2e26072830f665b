import { join } from "node:path";
import { object, string } from "@freshcut/providers/json";
import { valuesIn, type Wanted } from "../../install/settings-edit.ts";
import { type Enabling, routedProviders, type Setup } from "../enabling.ts";
import { fieldAt } from "../user-settings.ts";
import { settingsFolder } from "./launch.ts";

function wanted(setup: Setup): Wanted | undefined {
  const { draft, folder, via } = setup;
  if (!via) return undefined;
  const file = join(folder, "models.json");
  const providers = object(valuesIn(draft, file).providers);
  const ownUrl = (provider: string): string | undefined => string(fieldAt(providers, provider, "baseUrl"));
  const settings = routedProviders(ownUrl, setup).map((name) => ({
    path: ["providers", name, "baseUrl"],
    value: via(ownUrl(name), name === "openai" ? "/v1" : ""),
  }));
  return { file, settings, blank: "{\n}\n" };
}

export const enabling: Enabling = {
  folder: settingsFolder,
  settings: wanted,
  readingAfterwards: () => "pi can still read them.",
};
