import type { Patterns } from "../text/patterns.ts";

/** A quoted or a bare value, unless it only names a variable. */
const VALUE = String.raw`(?!\\?["']?\$)(?:\\?"[^"\n]*"?|'[^'\n]*'?|[^\s"'&;|,]+)`;
/** The end of a name that says that its value is a credential. */
const SECRET_NAME = "(?:key|token|secret|pass(?:word|wd|phrase)?|pwd|credentials?|auth|signature|sig|pat)";
/** The same, where a space parts the name from the value, so that a plain word such as `key` says too little. */
const PLAINLY_SECRET_NAME = String.raw`(?:[_.-]key|(?:api|access|secret|private) ?key|token|secret|pass(?:word|wd|phrase))`;

function before(prefix: string, value: string = VALUE): RegExp {
  return new RegExp(`(${prefix})${value}`, "gi");
}

/**
 * Values that a command or a prompt calls a credential. Source and manuals are full of these forms, so they do not
 * make an output a secret. In each pattern, the first group stays and the rest is the credential.
 */
export const NAMED_VALUES: Patterns = {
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
    pattern: before(String.raw`${PLAINLY_SECRET_NAME}\\?["']?(?:: {0,8}| {0,8}(?::=|=>|=(?!=)) {0,8})`),
    example: 'curl -H "x-api-key: hunter2"',
  },
  shortField: {
    pattern: before(String.raw`(?<![a-z])(?:pass|pwd)(?:: | = )(?!\d+\b)`),
    example: "DB_PASS = hunter2",
  },
  sentence: {
    pattern: before(String.raw`${PLAINLY_SECRET_NAME}(?: is:?| to)? (?=["']|\S{0,200}\d)`),
    example: "log in, the password is hunter2",
  },
  setting: {
    pattern: before(String.raw`\b(?:setx?|setenv|config)(?: -\S{1,40}){0,4} \S{0,200}${SECRET_NAME} (?!-)`),
    example: "aws configure set aws_secret_access_key hunter2",
  },
  secretStore: {
    pattern: before(
      String.raw`\b(?:secrets? (?:set|put|add|create)|(?:create|put|update)[ -](?:secret|parameter)[\w-]{0,20}|vault (?:kv put|write|login)|htpasswd) `,
      String.raw`[^\n;&|]+`,
    ),
    example: "gh secret set DEPLOY --body hunter2",
  },
  piped: {
    pattern: before(
      String.raw`\b(?:echo|printf)(?: -n| '?%s'?)? `,
      String.raw`[^|\n]{1,500}(?= ?\|[^|\n]{0,200}(?:-stdin|--with-token|sudo -S|passwd|\bsecrets?\b))`,
    ),
    example: "echo hunter2 | docker login --password-stdin",
  },
  sql: { pattern: before(String.raw`\bidentified by `), example: "CREATE USER app IDENTIFIED BY 'hunter2'" },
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
  // The start of a key, which a clipped command may end in.
  keyPrefix: {
    pattern:
      /(\b(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AKIA|ASIA|AIza|eyJ))(?=[\w.-]{0,200}[A-Z\d])[\w.-]{16,}/g,
    example: "./deploy sk-hunter2hunter2hun",
  },
};
