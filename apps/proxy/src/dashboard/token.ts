import { randomBytes } from "node:crypto";
import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { OWN_ROUTES } from "../server/own-routes.ts";

const PRIVATE_FILE = 0o600;
const MIN_TOKEN_CHARS = 16;

/** A link never replaces a file, so processes that start together end with one token, and none reads half of it. */
function create(file: string): void {
  const draft = `${file}.${process.pid}`;
  try {
    writeFileSync(draft, `${randomBytes(24).toString("hex")}\n`, { mode: PRIVATE_FILE });
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The token that opens the dashboard. It is made when it is first needed, and only its owner can read it. */
export function dashboardToken(home: string): string {
  const file = join(home, "dashboard-token");
  mkdirSync(home, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) create(file);
  if (statSync(file).mode & 0o077) chmodSync(file, PRIVATE_FILE);
  const token = readFileSync(file, "utf8").trim();
  if (token.length >= MIN_TOKEN_CHARS) return token;
  throw new Error(
    `${file} holds no token of ${MIN_TOKEN_CHARS} characters or more. Delete it to get a new one.`,
  );
}

export function dashboardLink(origin: string, home: string): string {
  return `${origin}${OWN_ROUTES}?token=${encodeURIComponent(dashboardToken(home))}`;
}
