import { ownSecrets, URL_PASSWORD } from "./process/environment.js";

const SECRET_FILE =
  /(^|\/)(\.env(rc|\.[^/]*)?|\.(netrc|pypirc|pgpass|git-credentials)|id_(rsa|dsa|ecdsa|ed25519)|(credentials|secrets?)\.(json|ya?ml|toml)|[^/]*\.(pem|key|p12|pfx|jks|keystore|tfstate)|\.(ssh|aws)\/.*)$/i;
const TEMPLATE_FILE = /\.(example|sample|template|dist)$/i;

const KEY_SHAPES: readonly (readonly [kind: string, shape: RegExp])[] = [
  ["a private key", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY( BLOCK)?-----[\w+/=\s]*/g],
  ["an API key", /\bsk-(ant-[\w-]{16,}|(?=[\w-]{0,60}\d)[\w-]{32,})/g],
  ["an AWS access key", /\b(AKIA|ASIA)[A-Z0-9]{16}\b/g],
  ["a GitHub token", /\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,})/g],
  ["a GitLab token", /\bglpat-[\w-]{20,}/g],
  ["a Slack token", /\bxox[abeprs]-[\w-]{16,}/g],
  ["a Stripe key", /\b[rs]k_live_\w{16,}/g],
  ["a Google API key", /\bAIza[\w-]{35}/g],
  ["an npm token", /\bnpm_[A-Za-z0-9]{36}/g],
  ["an Azure key", /\b(AccountKey|SharedAccessKey)=[\w+/]{40,}={0,2}/g],
  ["a signed token", /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/g],
];
// These have no shape of their own, so they count only where the value looks random.
const NAMED_VALUES: readonly (readonly [kind: string, shape: RegExp])[] = [
  [
    "a key or password",
    /(?<=(?:(?:api|access|secret|private|signing|auth|encryption|license)[_-]?key|secret|token|passw(?:or)?d)["']?\s{0,3}(?::\s?\w{1,10}\s?=|:=|[:=])\s{0,3}["'`]?)[\w+/=-]{20,512}(?![\w+/=(.-])/gi,
  ],
  ["a password in a URL", /(?<=:\/\/[\w.%-]{0,64}:)[^\s/@:$<{]{12,200}(?=@)/g],
];

export const isSecretFile = (path: string): boolean => SECRET_FILE.test(path) && !TEMPLATE_FILE.test(path);

/** Words change between letters and digits once or twice, and generated values do so all the time. */
const looksRandom = (value: string): boolean => (value.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0) >= 3;

/** Makes a function that says what kind of secret a text holds, and never what it is. */
export function secretFinder(): (text: string) => string | undefined {
  const own = ownSecrets();
  return (text) =>
    own.some((secret) => text.includes(secret))
      ? "a secret from the server's environment"
      : (KEY_SHAPES.find(([, shape]) => text.search(shape) >= 0) ??
          NAMED_VALUES.find(([, shape]) => text.match(shape)?.some(looksRandom)))?.[0];
}

export function redactSecrets(text: string): string {
  const blank = "[secret]";
  let result = ownSecrets().reduce((rest, secret) => rest.replaceAll(secret, blank), text);
  for (const [, shape] of KEY_SHAPES) result = result.replace(shape, blank);
  for (const [, shape] of NAMED_VALUES) {
    result = result.replace(shape, (value) => (looksRandom(value) ? blank : value));
  }
  return result.replace(URL_PASSWORD, blank);
}
