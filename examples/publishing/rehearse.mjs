// Rehearses a release of the last commit, in a temporary clone, against a registry on 127.0.0.1.
//   node examples/publishing/rehearse.mjs
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { runServer } from "verdaccio";

const folder = mkdtempSync(join(tmpdir(), "freshcut-release-"));
const [clone, user] = [join(folder, "clone"), join(folder, "user")];
const run = async (cwd, [command, ...args], env = {}) =>
  (await promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env }, maxBuffer: 1e8 })).stdout;

// Our packages exist only here. Others come from the registry that npm already uses.
const open = { access: "$all", publish: "$all" };
const usual = execFileSync("npm", ["config", "get", "registry"], { encoding: "utf8" }).trim();
const server = await runServer({
  configPath: join(folder, "verdaccio.yaml"),
  storage: join(folder, "storage"),
  uplinks: { usual: { url: usual } },
  packages: { freshcut: open, "@freshcut/*": open, "**": { access: "$all", proxy: "usual" } },
  log: { type: "stdout", level: "fatal" },
  web: { enable: false },
});
await once(server.listen(0, "127.0.0.1"), "listening");
const host = `127.0.0.1:${server.address().port}`;
const npmrc = join(folder, "npmrc");
writeFileSync(npmrc, `registry=http://${host}/\n//${host}/:_authToken=dummy\n`);
const local = {
  NPM_CONFIG_USERCONFIG: npmrc,
  npm_config_userconfig: npmrc,
  NPM_CONFIG_REGISTRY: `http://${host}/`,
  npm_config_registry: `http://${host}/`,
  PNPM_CONFIG_REGISTRY: `http://${host}/`,
};

try {
  await run(folder, ["git", "clone", "--quiet", join(import.meta.dirname, "../.."), clone]);
  writeFileSync(
    join(clone, ".changeset/rehearsal.md"),
    '---\n"@freshcut/core": patch\n---\n\nRehearse a release.\n',
  );
  await run(clone, ["npm", "run", "release:version"]);
  // Said in each manifest too, so that no setting of yours can send the rehearsal to a real registry.
  await run(clone, [
    "npm",
    "run",
    "pnpm",
    "--",
    "--recursive",
    "exec",
    "npm",
    "pkg",
    "set",
    `publishConfig.registry=http://${host}/`,
  ]);
  copyFileSync(npmrc, join(clone, ".npmrc"));
  console.log(await run(clone, ["npm", "run", "release:publish", "--", "--no-git-tag"], local));

  mkdirSync(user);
  await run(user, ["npm", "install", "--prefix", user, "--no-audit", "freshcut"], local);
  const binary = join(user, "node_modules/.bin/freshcut");
  console.log(`Installed freshcut ${await run(user, [binary, "--version"])}`);
  console.log(readFileSync(join(user, "node_modules/@freshcut/core/CHANGELOG.md"), "utf8"));
  console.log(await run(user, [binary, "demo"]));
} finally {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true, force: true });
}
