import { setOf } from "../../text/patterns";
import { isParticiple, isPastForm, stemOf } from "../../text/stem";
import { startsWithState } from "./options";

/** A clause cut at its verb. */
export interface Predicate {
  subject: string;
  /** In lower case; "be" for a copula and for "key: value". */
  verb: string;
  rest: string;
  passive: boolean;
  past: boolean;
  /** An imperative, or said with "must" or "should". */
  isRule: boolean;
}

const BE = setOf("is, are, am, was, were, be, been, got, gets");
const HAVE = setOf("has, have, had");
const MODALS = setOf("must, should, can, shall");
const FINITE_BE = /^(?:is|are|was|were)$/;
const CHANGES = /^(?:moved|switched|changed|migrated|replaced|updated|set|dropped|stopped)$/;
const CONTINUES_SUBJECT = setOf("that, which, who, where, and");
const SUBORDINATE = setOf("when, if, unless, until, while, once, and, that, which, who, where");
const BEFORE_NOUN = /^(?:the|an?|our|my|his|her|their|its|of|for|in|on|to|with|all|each|every|per|\S+'s)$/i;
const PLURAL = /^(?:i|we|you|they|people|staff|\S*[^s']s)$/i;
const AFTER_VERB = /^(?:the|an?|our|its|in|on|at|to|by|with|from|after|every|via|[^a-z].*)$/;

/** Also nouns that often open a subject, so that a verb further on is the likelier one. */
const NOUNS_TOO = stemsOf(`
  build, deploy, release, test, log, report, store, host, limit, cost, review, call, ship, export, import, cache, alert,
  backup, sync, track, handle, format, name, default, point, check, commit, merge, change, update, request, page`);
const VERBS = stemsOf(`
  use, run, live, work, like, love, hate, dislike, enjoy, prefer, want, need, require, support, know, speak, own, lead,
  manage, maintain, depend, rely, listen, expire, last, take, keep, retain, send, go, write, read, happen, start, end,
  begin, meet, allow, accept, return, contain, include, serve, belong, reside, sit, stay, drive, drink, eat, play, study,
  teach, retry, rotate, time, pay, charge, earn, target, follow, talk, connect, publish, authenticate, hold, reset,
  open, close, get, come, occur, weigh, head, attend, wake, expose, provide, offer, indent, install, put, set, avoid`);
const IMPERATIVE =
  /^(?:use|run|keep|write|prefer|store|send|put|set|indent|format|install|deploy|name|reply|respond|answer|ask|avoid|add|push|commit|merge|squash|rebase|limit|wrap|call|contact|pin|target|follow|include|log|rotate|retry|build|test|release|sign|start)$/i;
/** Notes about a person often leave the person out. */
const OF_THE_USER =
  /^(?:prefers|likes|loves|hates|dislikes|enjoys|lives|works|uses|wants|drives|speaks|is|has)$/i;
const WORD = /`[^`]*`\S*|"[^"]*"\S*|\S+/g;
const KEY_AND_VALUE = /^([^:=]{2,60}?)(?:: | ?= ?)(.+)$/;

function stemsOf(words: string): ReadonlySet<string> {
  return new Set([...setOf(words)].map(stemOf));
}

export function predicateOf(clause: string): Predicate | undefined {
  const words = clause.match(WORD) ?? [];
  const [first = ""] = words;
  const at = verbAt(words);
  const verb = words[at] ?? "";
  const isWeak = at < 0 || isNounToo(verb);
  const [, key, value] = KEY_AND_VALUE.exec(clause) ?? [];
  if (key && value && isWeak)
    return { subject: key, verb: "be", rest: value, passive: false, past: false, isRule: false };

  // Where no sure verb follows, the first word may be the verb itself.
  const isSure = !isWeak && (isAuxiliary(verb) || isPresent(verb));
  if (IMPERATIVE.test(first) && !isSure && (isWeak || at > 1) && !CHANGES.test(verb))
    return { ...from("", words), past: false, isRule: true };
  if (OF_THE_USER.test(first) && (at !== 1 || isWeak)) return from("I", words);
  if (isPastForm(first.toLowerCase()) && !isSure) return from("", words);
  return at < 0 ? undefined : from(words.slice(0, at).join(" "), words.slice(at));
}

function verbAt(words: string[]): number {
  const end = words.findIndex((word, at) => at > 0 && SUBORDINATE.has(word));
  const main = end < 0 ? words : words.slice(0, end);
  const auxiliary = main.findIndex((word, at) => at > 0 && isAuxiliary(word) && main[at - 1] !== "to");
  if (auxiliary > 0) return auxiliary;

  const finite = [...main.keys()].filter((at) => isFiniteVerb(main, at));
  // In "test runs take an hour" and "stored files go to S3" the first that could be a verb is not.
  const sure = finite.find((at) => !isNounToo(main[at] ?? "") && !isBeforeVerb(main, at, finite));
  const found = sure ?? finite.at(-1) ?? main.findIndex((_, at) => looksLikeVerb(main, at));
  if (found >= 0 || !CONTINUES_SUBJECT.has(words[end] ?? "")) return found;
  // In "the firm that made it is Acme" the first verb belongs to the subject.
  return words.findLastIndex((word, at) => at > end + 1 && FINITE_BE.test(word));
}

function isBeforeVerb(words: string[], at: number, finite: number[]): boolean {
  const word = words[at] ?? "";
  if (isPastForm(word))
    return finite.some((later) => later > at && isPresent(words[later] ?? "") && !CHANGES.test(word));
  return (
    /^(?:runs|starts|reads|writes|retries|leads)$/.test(word) &&
    finite.includes(at + 1) &&
    !words[at + 1]?.endsWith("s")
  );
}

/** A word that is in no list, but stands and ends as a verb does. */
function looksLikeVerb(words: string[], at: number): boolean {
  const word = words[at] ?? "";
  const isAfterName =
    at === 1 && words.length > 2 && /^\p{Lu}\p{Ll}+$/u.test(words[0] ?? "") && word.endsWith("s");
  return (
    /^[a-z]{3,}$/.test(word) &&
    agrees(word, words[at - 1]) &&
    (isAfterName || AFTER_VERB.test(words[at + 1] ?? ""))
  );
}

function isAuxiliary(word: string): boolean {
  return BE.has(word) || HAVE.has(word) || MODALS.has(word);
}

function isNounToo(word: string): boolean {
  return NOUNS_TOO.has(stemOf(word)) && !isPastForm(word);
}

function isPresent(word: string): boolean {
  return VERBS.has(stemOf(word)) && !isPastForm(word);
}

function isFiniteVerb(words: string[], at: number): boolean {
  const [before, word = "", after] = [words[at - 1], words[at], words[at + 1]];
  if (!/^[a-z]+$/.test(word) || before === undefined || BEFORE_NOUN.test(before) || after === "of")
    return false;
  if (after === undefined && isNounToo(word)) return false;
  if (isPastForm(word) || word === "left" || word === "quit") return true;
  const stem = stemOf(word);
  const isBareVerb = !/(?:ing|ment|er|tion)s?$/.test(word) || stem === "prefer" || stem === "offer";
  return (VERBS.has(stem) || NOUNS_TOO.has(stem)) && isBareVerb && agrees(word, before);
}

function agrees(verb: string, before: string | undefined): boolean {
  if (before === undefined || BEFORE_NOUN.test(before) || BEFORE_NOUN.test(verb)) return false;
  return /[^s]s$/.test(verb) || PLURAL.test(before);
}

function from(subject: string, words: string[]): Predicate {
  const lower = words.map((word) => word.toLowerCase());
  let at = 0;
  const isRule = lower[0] === "must" || lower[0] === "should";
  if (MODALS.has(lower[at] ?? "")) at++;
  const isPerfect =
    HAVE.has(lower[at] ?? "") && (words[at + 1] === "been" || isVerbForm(words[at + 1] ?? ""));
  if (isPerfect) at++;
  const head = lower[at] ?? "";
  const next = words[at + 1] ?? "";
  const isBe = BE.has(head);
  const isState = startsWithState(words.slice(at + 1).join(" ")) && !/^(?:by|to)$/.test(words[at + 2] ?? "");
  const passive = isBe && isVerbForm(next) && !isState && at + 2 < words.length;
  const progressive = isBe && /^[a-z]{2,}ing$/.test(next) && at + 2 < words.length && !isState;
  if (passive || progressive) at++;
  return {
    subject,
    verb: isBe && !passive && !progressive ? "be" : (lower[at] ?? ""),
    rest: words.slice(at + 1).join(" "),
    passive,
    past: isBe
      ? /^(?:was|were|got)$/.test(head) || (isPerfect && passive)
      : isPerfect || isPastForm(head) || /^(?:left|quit|set)$/.test(head),
    isRule,
  };
}

function isVerbForm(word: string): boolean {
  return /^[a-z]+$/.test(word) && (isParticiple(word) || /^(?:born|left|quit|done)$/.test(word));
}
