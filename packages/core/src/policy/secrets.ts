import { anyOf, type Patterns } from "../text/patterns.ts";

const SECRET_FILES: Patterns = {
  environment: { pattern: /(?:^|\/)(?:\.env(?:rc|\.[\w.*-]+|\*)?|[\w-]+\.env)$/, example: ".env.local" },
  login: {
    pattern: /(?:^|\/)\.(?:npmrc|netrc|pypirc|pgpass|git-credentials|kube\/config)$/,
    example: "~/.npmrc",
  },
  named: {
    pattern: /(?:^|\/)(?:\.?credentials(?:\.\w+)?|secrets?\.(?:json|ya?ml|toml))$/,
    example: "config/secrets.yml",
  },
  key: { pattern: /(?:^|\/)id_(?:rsa|ed25519|ecdsa|dsa)$|\.(?:pem|key|p12|pfx)$/, example: "deploy/key.pem" },
  terraform: { pattern: /\.(?:tfvars|tfstate)$/, example: "prod.tfvars" },
};

const SECRET_TEXTS: Patterns = {
  privateKey: { pattern: /-----BEGIN [A-Z ]*PRIVATE KEY-----/, example: "-----BEGIN RSA PRIVATE KEY-----" },
  searchedEnvironment: {
    pattern: /(?:^|\/|\\n)\.env(?:\.[\w.-]+)?[:-](?:\d+[:-])?\w+=/,
    example: "./.env:3:TOKEN=abc",
  },
};

const SECRET_FILE = anyOf([SECRET_FILES], "i");
const SECRET_TEXT = anyOf([SECRET_TEXTS], "m");
/** `cd app && printenv` */
const PRINTS_ENVIRONMENT = /(?:^|[;&|]\s*)(?:env|printenv|export -p)\s*(?:$|[;&|])/;

/** Whether an output is likely to hold credentials. It is then neither shortened nor stored. */
export function holdsSecret(output: { paths: string[]; commands: string[]; text: string }): boolean {
  return (
    output.paths.some((path) => SECRET_FILE.test(path)) ||
    output.commands.some((command) => PRINTS_ENVIRONMENT.test(command)) ||
    SECRET_TEXT.test(output.text)
  );
}
