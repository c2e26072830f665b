import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { start } from "./process.ts";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65_534;

/** The folder of PostgreSQL's programs, if it is installed. */
export const POSTGRES = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
].find((folder) => ["initdb", "postgres", "psql"].every((program) => existsSync(join(folder, program))));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a new server on loopback. It refuses to run as root. */
export async function startPostgres() {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "freshcut-pg-")), await freePort()];
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...user };
  execFileSync(
    join(POSTGRES, "initdb"),
    ["-D", folder, "-U", "freshcut", "-A", "trust", "-E", "UTF8", "--no-sync"],
    { ...options, env: {} },
  );
  const urlOf = (database) => `postgres://freshcut@127.0.0.1:${port}/${database}`;
  const sql = (url, text) =>
    execFileSync(join(POSTGRES, "psql"), [url, "-Atc", text], { encoding: "utf8", env: {} });

  let server;
  let databases = 0;
  const up = () => {
    server = start(
      join(POSTGRES, "postgres"),
      ["-D", folder, "-p", String(port), "-h", "127.0.0.1", "-k", ""],
      options,
    );
    return server.waitFor(/ready to accept connections/);
  };
  /** SIGQUIT is an immediate shutdown, which the next start treats as a crash. */
  const down = () => server.stop("SIGQUIT");
  await up();
  return {
    folder,
    up,
    down,
    sql,
    /** The URL of a new, empty database. */
    database: () => {
      sql(urlOf("postgres"), `CREATE DATABASE d${++databases}`);
      return urlOf(`d${databases}`);
    },
    remove: () => down().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}
