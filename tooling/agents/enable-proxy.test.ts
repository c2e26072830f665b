import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AGENTS, homeFor } from "#testing/installed-agents";
import { freshcut, start } from "#testing/process";
import { log } from "#testing/samples";
import { provider } from "#testing/servers";
import { fakeServiceManager } from "#testing/service-managers";
import { speaking } from "#testing/speaking";

const LOG = log(600, { 300: "WARN the disk is slow" });

test.each(["Claude Code", "Codex, classic", "opencode", "pi"])(
  "%s on the proxy route",
  { timeout: 300_000 },
  async (title) => {
    expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
    const agent = AGENTS[title];
    let results = [];
    const upstream = await provider(
      speaking((request) => {
        if (!JSON.stringify(request.body).includes(`"${agent.read("").tool}"`)) return { text: "A title." };
        ({ results } = request);
        const original = /original: (\S+\.txt)/.exec(results.join("\n"))?.[1] ?? "no-marker";
        return (
          [agent.read(join(project, "build.log")), agent.read(original)][request.calls] ?? {
            text: "ALL-DONE",
          }
        );
      }),
    );
    const url = `${upstream.origin}/gateway`;
    const { home, project, options } = homeFor(agent, url, { "project/build.log": LOG });
    fakeServiceManager(join(home, "bin"));

    expect(await freshcut(home, ["enable", agent.name, "--sweep", "--yes"], options)).toMatchObject({
      code: 0,
    });
    expect((await start(agent.name, agent.args([]), options).ended).stdout).toContain("ALL-DONE");
    expect(upstream.last().url).toMatch(/^\/gateway\/v1\/(?:messages|responses)/);
    expect(results[0].length).toBeLessThan(LOG.length / 5);
    expect(LOG.split("\n").filter((line) => !results.at(-1).includes(line))).toEqual([]);

    const { code, stderr } = await freshcut(home, ["disable", agent.name, "--yes"], options);
    expect(code).toBe(0);
    expect(stderr).toMatch(agent.detached ? /freshcut detach \S+\.jsonl/ : /freshcut wrap/);
    for (const [file, text] of Object.entries(agent.setUp(url).files)) {
      // opencode adds this line by itself.
      expect(readFileSync(join(home, file), "utf8").replace(/\s*"\$schema": "[^"]*",/, "")).toBe(text);
    }
  },
);
