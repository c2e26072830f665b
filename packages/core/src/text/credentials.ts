import type { Patterns } from "./patterns.ts";

const MASK = "***";

/** A quoted or a bare value, unless it only names a variable. */
const VALUE = String.raw`(?!\\?["']?\$)(?:\\?"[^"\n]*"?|'[^'\n]*'?|[^\s"'&;|,]+)`;
/** The end of a name that says that its value is a credential. */
const SECRET_NAME = "(?:key|token|secret|pass(?:word|wd|phrase)?|pwd|credentials?|auth|signature|sig|pat)";

function before(prefix: string, value: string = VALUE): RegExp {
  return new RegExp(`(${prefix})${value}`, "gi");
}

/** In each pattern, the first group stays and the rest is the credential. */
export const CREDENTIALS: Patterns = {
  header: {
    pattern: before(
      String.raw`\b(?:authorization|cookie)\\?["']?: ?\\?["']?`,
      String.raw`(?! ?(?:\w+ )?\$)[^"'\\\n]+`,
    ),
    example: 'curl -H "Authorization: Basic hunter2"',
  },
  bearer: { pattern: before(String.raw`\bbearer `, String.raw`[\w.~+/=-]{6,}`), example: "Bearer hunter2" },
  assignment: { pattern: before(`${SECRET_NAME}=(?!=)`), example: "DB_PASSWORD=hunter2 make" },
  field: {
    pattern: before(String.raw`(?:[_-]key|apikey|token|secret|password)\\?["']?: ?`),
    example: 'curl -H "x-api-key: hunter2"',
  },
  flag: {
    pattern: before(String.raw`--(?:[a-z]{1,20}-){0,3}${SECRET_NAME} (?!-)`),
    example: "gh --token hunter2",
  },
  url: {
    pattern: before(String.raw`://[^\s/:@]{0,200}:`, String.raw`[^\s/]{1,500}(?=@)`),
    example: "pg://app:hunter2@db",
  },
  login: {
    pattern: before(String.raw`(?:\s-u ?|--user[ =])["']?[^\s:"']{1,200}:(?!\d+\b)`),
    example: "curl -u app:hunter2",
  },
  shortFlag: {
    pattern: before(
      String.raw`\b(?:mysql\w{0,8} [^\n|;]{0,200}?-p|(?:sshpass|login)\b[^\n|;]{0,200}? -p ?|redis-cli\b[^\n|;]{0,200}? -a )`,
    ),
    example: "mysql -u app -phunter2",
  },
  issued: {
    pattern:
      /(\b(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AKIA|ASIA|AIza|eyJ))(?=[\w.-]{0,200}[A-Z\d])[\w.-]{16,}/g,
    example: "./deploy sk-ant-api03-hunter2hunter2",
  },
};

/** Hides the keys, tokens and passwords in a command or a prompt, before it is recorded or quoted. */
export function maskCredentials(text: string): string {
  return Object.values(CREDENTIALS).reduce(
    (masked, { pattern }) => masked.replace(pattern, `$1${MASK}`),
    text,
  );
}
