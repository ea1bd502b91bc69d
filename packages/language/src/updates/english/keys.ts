import { listOf, setOf } from "../../text/patterns";
import { stemOf } from "../../text/stem";

const GRAMMAR = setOf(`
  a, an, the, this, that, these, those, all, each, every, we, us, our, you, your, his, her, their, its, it,
  of, to, in, on, at, by, for, with, as, via, into, and, is, are, be, current, own`);
/** A word, then the others that say the same. */
const SYNONYMS = listOf(String.raw`
  user = i(?!s)|me|my, production = prod, development = dev, database = dbs?, postgres = postgresql, mongodb = mongo
  kubernetes = k8s, node = node\.?js, repo = repositor(?:y|ies), config = configuration, docs = documentation
  app = applications?, pr = (?:pull|merge) requests?, login = auth|authentication|sign in|log in, environment = env
  limit = max|maximum|caps?|capped|quota, minimum = min, lifetime = ttl|expiry|expiration|lifespan|validity
  price = costs?|pricing|fee, deadline = due date, manager = boss|supervisor, lead = leader, employer = workplace
  role = (?:job )?title, spouse = wife|husband, favorite = favourite|preferred, color = colour, timezone = time zone
  email = e mail(?: address)?|email address, phone = (?:phone|mobile) number, url = uri|link, standup = stand up
  retro = retrospectives?, frontend = front end, backend = back end, oncall = on call, folder = directory|dir
  ceo = chief executive(?: officer)?, cto = chief technology officer, location = residence, timeout = time out`).map(
  (line) => line.split(" = "),
);
const SYNONYM = new RegExp(
  `(?<![^ ])(?:${SYNONYMS.map(([, others]) => `(${others})`).join("|")})s?(?![^ ])`,
  "g",
);
const SEPARATOR = /'s\b|[.:](?= |$)|[^\p{L}\p{N}.:/#@+]/gu;
/** In "plan A" it is no article, and "from" gives a direction that a set of words would lose. */
const TELLING_GRAMMAR = /(?<=\w[ -])A\b|(?<=\w-)a\b|\bfrom (?=\w)/g;

/** The words of a phrase that tell, in a form that compares equal across inflections and synonyms. */
export function keysOf(phrase: string): string[] {
  return phrase
    .replace(TELLING_GRAMMAR, (word) => `${word.trim()}+`)
    .toLowerCase()
    .replace(SEPARATOR, " ")
    .replace(SYNONYM, (_, ...groups) => SYNONYMS[groups.findIndex(Boolean)]?.[0] ?? "")
    .split(" ")
    .filter((word) => word && !GRAMMAR.has(word))
    .map(stemOf);
}

export function keySetOf(words: string): ReadonlySet<string> {
  return new Set(keysOf(words));
}

export function without(keys: readonly string[], others: readonly string[]): string[] {
  return keys.filter((key) => !others.includes(key));
}

export function isWithin(keys: readonly string[], others: readonly string[]): boolean {
  return keys.every((key) => others.includes(key));
}

export function areSame(keys: readonly string[], others: readonly string[]): boolean {
  return isWithin(keys, others) && isWithin(others, keys);
}

const QUALIFIERS = keySetOf(`
  production staging development local locally qa sandbox preview canary beta ios android web mobile desktop linux
  windows macos frontend backend internal external public private free paid pro enterprise admin guest primary
  secondary replica backup fallback old legacy previous former next first second last minimum read write e2e integration
  monday tuesday wednesday thursday friday saturday sunday weekend weekday morning evening night summer winter eu
  today tonight tomorrow week
  sister brother mother father mom dad parent son daughter child spouse partner friend colleague`);

/** Whether a key singles out one case among several: an environment, a platform, a day, a number. */
export function isQualifier(key: string): boolean {
  return QUALIFIERS.has(key) || /\d|^[a-z]\+?$/.test(key);
}
