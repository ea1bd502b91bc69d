import { anyOf, pattern, setOf } from "@memwarden/language/text/patterns";

/** Values that stand in for a secret, or say where it is. */
const STAND_INS = [
  /^\[secret/, // Already removed
  /^\$(?:[{(]|[A-Z_][A-Z\d_]*(?![a-z\d])|[a-z_:A-Z]+$|\d$)|^%(?:\w+%|\(|s$)|^[#]?\{|^[<[(]/,
  /^(?:[x*•.…_#?-]+|[\w-]{0,12}(?:\.\.\.|…|\*{3,}|x{4,})\w{0,4})$/i,
  pattern`^(?:your|my|some|insert|enter|example|dummy|fake|sample)[-_ ]?[a-z_ -]{0,30}(?:key|token|secret|password|here)$`,
  pattern`^(?:process\.env|import\.meta|os\.environ|env[.:[]|vault:|secrets?[./]|arn:|ref\+|[a-z]{2,10}://)`,
  /^(?:~|\.{1,2})\/|^\/[a-z][a-z._-]*(?:\/[\w.-]+)*\/?$|^[A-Z]:\\/, // Paths
  /^[\w./-]{1,200}\.(?:pem|key|json|ya?ml|txt|env|p12)$/,
  /^[A-Z]{2,}\d?(?:_[A-Z]+\d?)+$/, // The name of an environment variable
  /^\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?$/, // An address
  /^(?:你的|您的|这里|此处|请)/,
];
const KEYWORDS = setOf(`
  true, false, null, nil, none, undefined, yes, no, on, off, string, str, number, int, boolean, bool, any, text,
  required, optional, redacted, hidden, masked, placeholder, todo, tbd, n/a, password, pass, pwd, token, key,
  api_key, apikey, value, include, omit, same-origin, inherit, read, write, bearer, basic`);

/** A call, a member or an index, where code reads a secret from somewhere else. */
const EXPRESSION = /^[A-Za-z_][\w.?]{0,80}[([<](?!.*[)\]>]\w)|^[A-Za-z_]+(?:\??\.[A-Za-z_]+)+!?$/;
const IDENTIFIER = /^[a-z]+(?:[A-Z][a-z]+|_[a-z]+)+$/;

const TECHNICAL_TERM = pattern`^${anyOf(String.raw`
  (?:sha|aes|rsa|md|[hre]s|base|utf|pbkdf|argon|ed|oauth|ecdsa|erc|x|v)-?\d[\d.]*(?:id|-[a-z]+)*, 1password, [2m]fa,
  \d+[-+]?(?:bits?|bytes?|chars?|characters?|digits?|days?|hours?|minutes?|mins?|ms|[smhd]), \d{1,3}(?:[-~]\d+|\+)?,
  \d{4}-\d\d-\d\d, bcrypt, scrypt, jwt`)}$`;
/** What is said about a password, as opposed to what it is. */
const DESCRIPTION = pattern`(?:ed|ing|ly|[ai]ble|ive|ory|ary|less|ful|ous|ent|ant|ic|al|where)$|^${anyOf(`
  weak, strong, long, short, wrong, right, correct, incorrect, valid, invalid, empty, blank, secret, private, safe,
  unsafe, secure, insecure, set, unset, reset, same, unique, random, simple, complex, easy, hard, fine, good, bad,
  ok, okay, old, new, stale, known, unknown, lost, gone, forgotten, stolen, hidden, kept, sent, shown, given, here,
  there, below, above, default, plaintext, plain, enough, it, this, that, what, mine, yours, not, now, too, again,
  ready, due, out, in, up, down, vault, keychain, bitwarden, lastpass, obsolete, broken, common, standard`)}$`;

export function isStandIn(value: string): boolean {
  return (
    value === "" || KEYWORDS.has(value.toLowerCase()) || STAND_INS.some((standIn) => standIn.test(value))
  );
}

export function isCode(value: string, isArgument: boolean): boolean {
  return EXPRESSION.test(value) || (isArgument && IDENTIFIER.test(value));
}

/** Long and mixed enough that nobody would have typed it as a word. */
export function looksRandom(value: string): boolean {
  if (value.length < 16 || /\s/.test(value)) return false;
  const changes = value.match(/[a-z][A-Z\d]|[A-Z]\d|\d[a-zA-Z]/g)?.length ?? 0;
  return changes >= value.length / 6 && !IDENTIFIER.test(value);
}

/** Not a word of the sentence around it: it has digits or symbols, and is no technical term. */
export function looksLikeCredential(value: string): boolean {
  if (value.length < 4 || TECHNICAL_TERM.test(value)) return false;
  return /\d|[!@#$%^&*+=~]./.test(value) || looksRandom(value);
}

/** A plain word may be a password too, when it ends the clause and describes nothing. */
export function couldBePassword(word: string): boolean {
  if (word.length < 4 || TECHNICAL_TERM.test(word) || /^(?:[a-z]+[A-Z_]\w*)?password$/i.test(word))
    return false;
  const parts = word.split("-");
  return parts.length > 2 || !(DESCRIPTION.test(parts.at(-1) ?? "") || /^(?:per|one|read|non)-/.test(word));
}
