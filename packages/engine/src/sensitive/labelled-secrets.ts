import { anyOf } from "@memwarden/language/text/patterns";
import { type SecretName, secretNameOf } from "./secret-names";
import { couldBePassword, isCode, isStandIn, looksLikeCredential, looksRandom } from "./secret-values";

export type Finding = { kind: string; start: number; end: number };

/** How a value is tied to its name: `NAME=value`, `name: value`, a sentence, or only by following it. */
type Link = "assignment" | "field" | "prose" | "adjacent";

const NAME_ENDING = anyOf(`
  pass(?:word|wd|phrase|code)?, pwd?, pin, key, key_base, token, secret, credentials?, auth, pat, sig(?:nature)?, salt,
  s(?:ession_?)?id, session, phrase, code`);
const CHINESE_NAME_ENDING = anyOf(
  `密[码碼钥鑰], [秘私金][钥鑰], 口令, 令牌, [权權]杖, 授[权權][码碼], pin ?[码碼], 助[记記][词詞]`,
);
const NAME_SUFFIX = String.raw`(?:_?\d{1,2}|_(?:value|prod|production|staging|dev|test|old|new|b64|base64))?`;
const NAME = new RegExp(`${NAME_ENDING}${NAME_SUFFIX}(?![a-z\\d_])|${CHINESE_NAME_ENDING}`, "gi");

const CLOSING = String.raw`(?:\\?["'\x60]\]?|\*\*)?`;
const OWNER = String.raw`(?: (?:for|of|to|on)(?: [\w'.@/-]{1,40}(?<!\.)){1,5}?)?`;
const IS = anyOf(`
  (?:is|was|will be|should be|has been|remains)(?: now| still| currently| just)?(?: (?:set|changed|reset|updated|rotated) to)?
  (?:set|changed|reset|updated|rotated) to`);
const AFTER_CHANGE_VERB = String.raw`(?<=\b(?:set|chang|reset|updat|rotat)\w{0,4} [^\n.]{1,60})`;
const CHINESE_IS = `(?:已经?|已經|[现現]在|默[认認]|[还還就])?(?:(?:修?改|更[改新换換]|[设設][置定]?|重置|[换換])(?:[为為成]了?)|[是为為])`;

/** Tried in order, right after a name. */
const LINKS: [Link, RegExp][] = [
  ["assignment", /=(?![=>\s])|>(?=[^<\s]{1,200}<\/)/y],
  // Kubernetes and its like give the name and the value as two fields.
  ["field", /["']?,?\s{1,40}["']?value["']?: ?/y],
  // The value is on the next line, which is not a nested field.
  ["prose", /[:：][ \t]{0,4}\r?\n[ \t]{0,20}(?=\S{0,40}[\d!@#$%])(?![\w-]{1,40}[:=])/y],
  [
    "field",
    new RegExp(String.raw`${CLOSING}[ \t]{0,20}(?::=|=>|[:：=＝](?![=:]))(?:\*\*(?= ))?[ \t]{0,20}`, "y"),
  ],
  ["prose", new RegExp(`${CLOSING}${OWNER}(?:(?: ${IS}:?|:|'s| to${AFTER_CHANGE_VERB}) )`, "iy")],
  ["prose", new RegExp(` ?${CHINESE_IS}[:：]? ?`, "y")],
];
const BARE_LINK = /[ \t]{0,4}/y;
const FLAG = /(?:^|\s)--?[\w-]+$|\b(?:ENV|requirepass|setx?) ?\w*$|_[a-z]+$|\bPASSWORD$/;

const QUOTED =
  /\\"([^"\\\n]*)\\"|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|`([^`\n]*)`|[“「‘]([^“「‘”」’\n]*)[”」’]/dy;
// It ends at a space, a quote, Chinese text, or the next parameter of a URL or a connection string.
const UNQUOTED = /["']?((?:(?![&;,][\w -]{1,30}[=:]|<\/|\\[n"])[!#-&(-_a-~\u00c0-\u024f])+)/dy;
const CLOSING_PUNCTUATION = ".,;:)]}?";
const END_OF_CLAUSE = /^(?:[.,;!)}]?[ \t]*(?:$|[\r\n#])|[.,;] |[。，；！])/;
const DATE_OR_VERSION = /\d[.-]\d/;
const HASH_OR_UUID = /^(?:[\da-f]{40}|[\da-f]{8}-[\da-f-]{27})$/;
const SMALL_NUMBER = /^\d{1,5}$/;
const LOOK_BACK = 40;
const LONGEST_REREAD = 200;

/** Finds values that a name beside them gives away, in code, configuration or prose. */
export function findLabelledSecrets(text: string): Finding[] {
  const findings: Finding[] = [];
  const names = new RegExp(NAME);
  for (let match = names.exec(text); match; match = names.exec(text)) {
    const before = text.slice(Math.max(0, match.index - LOOK_BACK), names.lastIndex);
    const name = secretNameOf(nameAtEndOf(before));
    const link = name && linkAt(text, names.lastIndex, before);
    const value = link && valueAt(text, link.end);
    if (!name || !link || !value) continue;

    if (isSecret(value, name, link.kind))
      findings.push({ kind: name.kind, start: value.start, end: value.end });
    // A harmless value may hold names of its own, but going over a long one again would be quadratic.
    if (findings.at(-1)?.end === value.end || value.text.length > LONGEST_REREAD) names.lastIndex = value.end;
  }
  return findings;
}

/** An identifier is a whole name. A word like "key" needs the words before it: "API key", "primary key". */
function nameAtEndOf(text: string): string {
  const identifier = /[\w.-]*$/.exec(text)?.[0] ?? "";
  return /^(?:key|code|phrase|)$/i.test(identifier) ? text : identifier;
}

function linkAt(text: string, position: number, name: string): { kind: Link; end: number } | undefined {
  for (const [kind, link] of LINKS) {
    link.lastIndex = position;
    if (link.test(text)) return { kind, end: link.lastIndex };
  }
  BARE_LINK.lastIndex = position;
  BARE_LINK.test(text);
  const end = BARE_LINK.lastIndex;
  if (end === position && /\w$/.test(name)) return undefined;
  return { kind: FLAG.test(name) ? "prose" : "adjacent", end };
}

type Value = {
  text: string;
  start: number;
  end: number;
  quoted: boolean;
  endsClause: boolean;
  isArgument: boolean;
};

function valueAt(text: string, position: number): Value | undefined {
  QUOTED.lastIndex = position;
  UNQUOTED.lastIndex = position;
  const quoted = QUOTED.exec(text);
  const span = (quoted ?? UNQUOTED.exec(text))?.indices?.findLast(Boolean);
  if (!span) return undefined;

  let [start, end] = span;
  while (!quoted && end > start && CLOSING_PUNCTUATION.includes(text.charAt(end - 1))) end--;
  const endsClause = END_OF_CLAUSE.test(text.slice(end, end + 20));
  return {
    text: text.slice(start, end),
    start,
    end,
    quoted: quoted !== null,
    endsClause,
    isArgument: /[,)]/.test(text.charAt(end)),
  };
}

/** The weaker the name and its link, the more the value itself has to look like a secret. */
function isSecret(value: Value, name: SecretName, link: Link): boolean {
  if (isStandIn(value.text)) return false;
  if (!value.quoted && (isCode(value.text, value.isArgument) || value.text.startsWith("--"))) return false;
  return name.kind === "password" ? isPassword(value, name, link) : isKey(value, name, link);
}

function isPassword({ text, quoted, endsClause }: Value, name: SecretName, link: Link): boolean {
  const standsOut = text.length >= 6 && looksLikeCredential(text) && !DATE_OR_VERSION.test(text);
  if (!name.sure) return link !== "adjacent" && standsOut && /[a-z]/i.test(text);
  if (link === "adjacent") return standsOut;
  if (link === "assignment" || (link === "field" && quoted)) return true;
  return looksLikeCredential(text) || ((quoted || endsClause) && couldBePassword(text));
}

function isKey({ text, quoted, endsClause }: Value, name: SecretName, link: Link): boolean {
  if (!name.sure) return link !== "adjacent" && looksRandom(text) && !HASH_OR_UUID.test(text);
  if (link === "adjacent") return looksRandom(text);
  if (link === "assignment") return text.length > 2 && !SMALL_NUMBER.test(text);
  if (quoted) return text.length >= 4 && !text.includes(" ");
  if (looksLikeCredential(text)) return text.length >= 6;
  return link === "field" && endsClause && text.length >= 12 && couldBePassword(text);
}
