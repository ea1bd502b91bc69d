import { findChatter } from "@memwarden/language/cues/chatter";
import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { isClause, withoutConnective } from "./clauses";
import { asksToContinue, requestIn } from "./goal";
import { after, around, joinSentences, type Phrase } from "./phrase";
import type { Said } from "./said";
import { type Sentence, sentencesOf } from "./sentences";
import { shareIn, topicOf } from "./topic";
import { ACTION } from "./verbs";

const COMMAND = pattern`^(?:please|now|then|also|${ACTION}) |^(?:请|帮我|然后)`;
const ARGUES = /\b(?:because|since|so)\b|因为|所以/i;
const OFFER = /\bor\b|还是|或者/i;
const CHOOSING = /^(?:go with |就?[用选] ?)/i;
const BY_POSITION =
  /^(?:the (?:first|second|third|former|latter)(?: one| option)?|option \w|第[一二三][个种]|[前后]者)$/i;
const SHORT = /^(?:\S{1,20} ){0,3}\S{1,20}$/;
const NAME = /^(?:(?:an?|the) (?:\w+ )?)?[a-z][\w.+#-]*(?: table)?吧?$/i;
/** One word alone is more often a reaction than a name. */
const REACTION = pattern`\b(?:${anyOf(String.raw`
  y(?:es|ep|up|eah), no(?:pe)?, nah, ok(?:ay)?, sure, right, wrong, true, correct, fine, good, great, nice, cool, perfect, awesome, excellent, brilliant,
  sweet, neat, thanks, sorry, please, hi, hey, hello, h+m+, u+[gmh]+, a+r?g?h+a?, o+h+, oops, whoops, wow, huh, yikes, damn, shit, crap, bummer, sigh, lol,
  weird, odd, strange, wait, stop, done, same, again, still, nothing, neither, maybe, almost, close, better, worse, broken, bug, error, problem, question,
  note, important, urgent, context, background, success, \w+(?:ing|ed|ly|ful)`)}|${ACTION})$`;

/**
 * A short answer that picks one of the options offered, with the sentence after it, which gives the reason.
 * `before` is the turn answered. Where that came in an earlier upload, a bare name and a reason are enough.
 */
export function pickIn(
  [first, second]: Sentence[],
  before?: Said,
): { text: string; sentences: number } | undefined {
  if (!first || first.asks) return undefined;
  const whole = withoutConnective(first);
  const [head = whole, rest] = around(whole, /,| [—–-] | (?=because )/) ?? [];
  const choice = after(head, CHOOSING);
  if (!SHORT.test(choice.form) || /\b(?:not|no|neither)\b|[不别]/i.test(choice.form)) return undefined;

  const reason = !rest && second && !second.asks && isReason(second) ? second : undefined;
  // "Login. The page crashes on submit" is a heading and a report of trouble.
  const isExplained = ARGUES.test((reason ?? rest)?.form ?? "") || (reason && !requestIn([reason]));
  const isPick = before
    ? isOffered(choice, before)
    : isExplained && (BY_POSITION.test(choice.form) || isName(choice));
  if (!isPick) return undefined;
  return reason
    ? { text: joinSentences(whole.text, reason.text), sentences: 2 }
    : { text: whole.text, sentences: 1 };
}

function isOffered(choice: Phrase, before: Said): boolean {
  const topic = topicOf(choice.text.replace(/吧$/, ""));
  return sentencesOf(before.text).some(
    ({ asks, form, text }) =>
      asks && OFFER.test(form) && (BY_POSITION.test(choice.form) || shareIn(topic, topicOf(text)) === 1),
  );
}

function isName(choice: Phrase): boolean {
  const { text, form } = choice;
  return NAME.test(form) && !REACTION.test(form) && !asksToContinue(choice) && !findChatter(text)?.certain;
}

function isReason(sentence: Sentence): boolean {
  return !COMMAND.test(sentence.form) && (isClause(sentence) || topicOf(sentence.text).size >= 2);
}
