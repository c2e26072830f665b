// What `enable` wrote outlives the release that wrote it. The service brings it up to date when it starts.
import { hasPlugin } from "../agents/agents.ts";
import { codex } from "../agents/codex/agent.ts";
import { readServiceConfig, writeServiceConfig } from "../daemon/config.ts";
import type { Installation as Program } from "../daemon/control.ts";
import { headerOf, pluginFiles, pluginVersion } from "../plugin-route/plugin-files.ts";
import { Draft } from "./draft.ts";
import { type Installation, readLedger } from "./ledger.ts";

/** A plugin that the user has deleted, or replaced by a file of their own, is left as it is. */
function refreshPlugin(agent: string, { files }: Installation, program: Program): void {
  const draft = new Draft();
  const script = files.map((file) => draft.read(file)).find((text) => text?.startsWith(headerOf(agent)));
  if (!script || script.includes(`"version":"${pluginVersion(agent)}"`)) return;
  for (const { path, text } of pluginFiles(agent, program)) {
    const file = files.find((each) => each.endsWith(path));
    if (file) draft.write(file, text);
  }
  draft.save();
}

/** Only a URL that we replaced is Codex's own. Any other stored upstream is from OPENAI_BASE_URL, which Codex ignores. */
function dropAmbientUpstream(agent: string, { edits }: Installation, home: string): void {
  const config = readServiceConfig(home);
  const stored = config.agents[agent];
  const hadOwnUrl = edits.some(({ steps }) => steps.some(({ replaced }) => replaced !== undefined));
  if (hadOwnUrl || stored?.upstream === undefined) return;
  delete stored.upstream;
  writeServiceConfig(home, config);
}

/** It never throws: what cannot be brought up to date is a complaint. */
export function upgradeInstallations(program: Program, complain: (problem: unknown) => void): void {
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      complain(error);
    }
  };
  attempt(() => {
    for (const [agent, installation] of Object.entries(readLedger(program.home).agents)) {
      if (hasPlugin(agent)) attempt(() => refreshPlugin(agent, installation, program));
      if (agent === codex.command) attempt(() => dropAmbientUpstream(agent, installation, program.home));
    }
  });
}
