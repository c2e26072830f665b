import { existsSync, mkdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { confirm, optimizerOf, pricesOf, say } from "@freshcut/cli/internal";
import { pluginOriginals, readServiceConfig, writeServiceConfig } from "../daemon/api.ts";
import { pausedFile } from "../daemon/places.ts";
import { describePlan } from "./describe.ts";
import { freshcutHome, serviceSettings } from "./home.ts";
import { removeGenerated } from "./installation.ts";
import { refuseLeftoverUrl, warnOfConversations } from "./leaving-proxy.ts";
import { readLedger, writeLedger } from "./ledger.ts";
import { type Flags, planFor } from "./plan.ts";
import { isListening, planRegistration, register } from "./registration.ts";
import { settle } from "./settle.ts";

/** The service would only log a mistake in these, where nobody looks. */
async function checkModels(home: string, flags: Flags): Promise<string[]> {
  const settings = serviceSettings(home, flags);
  await pricesOf(settings);
  if (!(await optimizerOf(settings))) return [];
  return [
    "The optimizer's key is not saved. It must be in the service's environment, or the optimizer stays off.",
  ];
}

export async function enable(name: string, flags: Flags): Promise<void> {
  const home = freshcutHome();
  const ledger = readLedger(home);
  const earlier = ledger.agents[name];
  const earlierConfig = readServiceConfig(home);
  const plan = await planFor(home, name, flags, earlier);
  const { draft, config, installation } = plan;
  plan.notes.push(...(await checkModels(home, config.agents[name]?.flags ?? {})));
  const registration = installation.route === "proxy" ? planRegistration(home, name, ledger) : undefined;

  const drafts = registration ? [registration.draft, draft] : [draft];
  const isSame =
    earlier &&
    drafts.every(({ changes }) => changes.length === 0) &&
    isDeepStrictEqual(config, earlierConfig);
  if (isSame && (!registration || (await isListening(home, config.port))))
    return say(`Freshcut is already on for ${name}. Nothing was changed.`);

  say(describePlan(name, plan, pluginOriginals(home), registration));
  if (earlier?.route === "proxy" && !registration) {
    refuseLeftoverUrl(draft, earlier, name);
    await warnOfConversations(home, name, earlier);
  }
  await confirm("Go ahead?", flags.yes === true);

  const folders = [...ledger.folders, ...drafts.flatMap(({ newFolders }) => newFolders)];
  const withUnit = { ...ledger, folders, unit: registration?.file ?? ledger.unit };
  const next = { ...withUnit, agents: { ...ledger.agents, [name]: installation } };
  mkdirSync(pluginOriginals(home), { recursive: true, mode: 0o700 });
  try {
    writeLedger(home, withUnit);
    // The agent is pointed at the proxy only once that listens, and is taken off it before it stops.
    if (registration) {
      writeServiceConfig(home, config);
      await register(home, registration, config.port);
    }
    writeLedger(home, next);
    draft.save();
  } catch (error) {
    await settle(home, withUnit, earlierConfig);
    throw error;
  }
  if (registration) removeGenerated(earlier?.files ?? []);
  await settle(home, next, config);
  say(
    `Freshcut is on for ${name}, from its next start. See \`freshcut status\`, and undo it with \`freshcut disable ${name}\`.`,
  );
  if (existsSync(pausedFile(home))) say("It is paused, until `freshcut pause --off`.");
}
