import { normalize } from "@memwarden/language/text/normalize";
import { anyOf, pattern } from "@memwarden/language/text/patterns";

/** `sure` is false for names like "key" or "auth", which hold a secret only if the value looks random. */
export type SecretName = { kind: string; sure: boolean };

const PASSWORD = anyOf(`
  pass ?(?:word|wd|phrase|code), pwd, \\bpw, (?:db|user|admin|root|smtp|mail|redis|mysql|pg|ssh|ftp|store|key) ?pass,
  requirepass, \\bpin(?: code)?, 密码, 口令, pin ?码`);
const KEY_PURPOSE = anyOf(`
  api, access, secret, app, auth, account, client, master, signing, encryption, license, licence, service role,
  subscription, admin, deploy, shared, hmac`);
const KEY = anyOf(`${KEY_PURPOSE} ?key, secret key base, 密钥, 秘钥, 金钥`);
const TOKEN = anyOf("token, 令牌, 权杖, 授权码");
const SECRET = anyOf("secret, credentials?, seed phrase, recovery (?:code|phrase), 助记词");

/** The last word of a name says what it holds: "admin password" is one, "password policy" is not. */
const NAMES: [RegExp, SecretName][] = [
  [pattern`${PASSWORD}$`, { kind: "password", sure: true }],
  [pattern`(?:(?:private|ssh) ?key|私钥)$`, { kind: "private_key", sure: true }],
  [pattern`${KEY}$`, { kind: "api_key", sure: true }],
  [pattern`${TOKEN}$`, { kind: "token", sure: true }],
  [pattern`${SECRET}$`, { kind: "secret", sure: true }],
  [pattern`\bpass$`, { kind: "password", sure: false }],
  [pattern`\b(?:key|auth|pat|sig|signature|salt|session|sessionid|sid)$`, { kind: "secret", sure: false }],
];

const HARMLESS_QUALIFIER = anyOf(`
  public, publishable, primary, foreign, partition, sort, cache, idempotency, object, s3, routing, row, host, gpg,
  page, next, continuation, cursor, pad, eos, bos, unk, stop, design, color, cancellation, max, per,
  has, is, use, show, require, requires, forgot, reset, change, no`);
const HARMLESS = pattern`\b${HARMLESS_QUALIFIER} \w+$`;
const SUFFIX = pattern`(?: ?\d{1,2}| ${anyOf("value, prod, production, staging, dev, test, old, new, b64, base64")})$`;
const OWNER = /\s(?:for|of|to)\s.*/;
const LONGEST_NAME = 120;

export function secretNameOf(name: string): SecretName | undefined {
  const words = normalize(name.slice(-LONGEST_NAME))
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[\s_.:"'`*-]+/g, " ")
    .trim()
    .toLowerCase()
    .replace(SUFFIX, "");
  return HARMLESS.test(words) ? undefined : NAMES.find(([ending]) => ending.test(words))?.[1];
}

/** Whether a field of this name holds a secret, for when its value is given separately. */
export function isSecretName(name: string): boolean {
  return secretNameOf(name.slice(0, LONGEST_NAME).replace(OWNER, ""))?.sure ?? false;
}
