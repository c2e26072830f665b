import { confirm, say } from "@freshcut/cli/internal";
import { enablingOf } from "../agents/agents.ts";
import { pluginOriginals, readServiceConfig } from "../daemon/api.ts";
import { Draft } from "./draft.ts";
import { freshcutHome } from "./home.ts";
import { removeGenerated, takeOut } from "./installation.ts";
import { refuseLeftoverUrl, warnOfConversations } from "./leaving-proxy.ts";
import { readLedger } from "./ledger.ts";
import { settle } from "./settle.ts";

export async function disable(name: string, yes: boolean | undefined): Promise<void> {
  const home = freshcutHome();
  const ledger = readLedger(home);
  const config = readServiceConfig(home);
  const installation = ledger.agents[name];
  if (!installation) return say(`Freshcut is not on for ${name}. Nothing was changed.`);

  const { route, files } = installation;
  const draft = new Draft();
  takeOut(draft, installation);
  if (route === "proxy") {
    refuseLeftoverUrl(draft, installation, name);
    if (await warnOfConversations(home, name, installation))
      await confirm(`Take ${name} off the proxy?`, yes);
  }
  draft.save();
  removeGenerated(files);
  delete ledger.agents[name];
  delete config.agents[name];
  await settle(home, ledger, config);

  for (const { file, after } of draft.changes)
    say(`  ${after === undefined ? "removed" : "restored"} ${file}`);
  const originals = pluginOriginals(home);
  say(
    route === "proxy"
      ? `Freshcut is off for ${name}. Restart any ${name} that is running, since it still has the proxy's address.`
      : `Freshcut is off for ${name}, from its next start. Its conversations resume as they are, with the shortened text.`,
  );
  say(
    `The originals stay in ${originals}${route === "plugin" ? ", which holds the only copy" : ""}. Print one with \`freshcut show PATH\`, where PATH is in its marker. ${enablingOf(name).readingAfterwards(originals)}`,
  );
}
