import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { around, type Phrase, phraseOf, wordsOf } from "../../distill/wording/phrase";
import { topicOf } from "../../distill/wording/topic";
import { ACTION, MANNER } from "../../distill/wording/verbs";
import { isUnsettled, leansOnContext } from "./fleeting";

export type Feedback = { text: string; why?: string; firm: boolean };

const FORBIDS = pattern`^(?:please )?(?:(?:you|we) )?(?:do not|never|avoid|should not|must not) (?!${anyOf("worry, bother, forget, know, mind, think, care, see, get, understand, have, need, want, like, remember, sweat")}\b)\S+ \S|^(?:please )?stop \w+ing \S|^(?:以后)?请?你?(?:不要|别|不能|不准|不许|不应该)(?!担心|着急|急|客气|管|忘|了).{3}`;
const DIRECTS = pattern`^(?:please )?(?:you (?:should|must|need to|have to) )?(?:always )?(?:${MANNER}|${ACTION}) \S|^请?你?(?:应该|要|得|必须|用|使用).{2}`;
const CONTRAST = /,? (?:not|instead of|rather than) \S|而不是|,(?:不要|别|不是)/i;
const ASK_FIRST = /^(?:please )?(?:ask|check with|tell) (?:me|us) (?:first )?before \w+ing/i;
const STANDING =
  /\b(?:always|never|before \w+ing|when \w+ing|in this (?:repo|project|codebase))\b|都|之?前先|一律/i;
/** A reason, with or without a word to announce it. */
const REASON = pattern`,? (?:because|since|otherwise) |(?:[,;:]| ?[—–]| -) ?(?=(?:we|I|it|they|that|the|our|last|[\w-]+ (?:is|are|has|have|will|breaks?))\b)|,(?:因为|(?=我们|上次|之前|以前|会|不然|否则|容易|上个))`;
const IS_REASON =
  /^(?:because|we (?:got|had|were|lost)|last (?:time|\w+ (?:we|it|that))|(?:it|that|they) (?:breaks?|broke|hides?|makes?|caus))|^(?:因为|上次|之前|不然|否则)/i;
/** One edit to one thing. */
const ONE_STEP =
  /\bline \d|\bhere$|\b(?:rename|delete|remove|revert|undo|move|change|touch|modify|fix|add|make|open|look at|check) (?:the|my|any)\b|\banything\b|第.{1,3}行/i;
const THESE = /\b(?:these|those) ([a-z]+s)\b/i;
const NO_MODIFIER =
  /^(?:the|these|those|some|all|my|your|our|new|more|two|three|few|of|in|for|and|to|with|\w+ed|\w+ing|write|wrote|add|run|ran|\d+)$/i;

/** A correction of how the assistant works. `rejects`: the user has just said "no". */
export function feedbackIn(
  sentence: Phrase,
  next: Phrase | undefined,
  done: string,
  rejects: boolean,
): Feedback | undefined {
  const opening = wordsOf(sentence);
  const forbids = FORBIDS.test(opening);
  if (!forbids && !(DIRECTS.test(opening) && (rejects || CONTRAST.test(opening) || ASK_FIRST.test(opening))))
    return undefined;

  const [order, reason] = around(sentence, REASON) ?? [
    sentence,
    next && IS_REASON.test(next.form) ? next : undefined,
  ];
  const named = withThingsNamed(order, done);
  const words = wordsOf(named);
  if (leansOnContext(words) || isUnsettled(words)) return undefined;

  const why = reason?.text.replace(/^because |^因为/i, "");
  const isStanding = Boolean(why) || STANDING.test(words);
  if (ONE_STEP.test(words) && !isStanding) return undefined;
  const isPointed = forbids || CONTRAST.test(words);
  if (!isPointed && !isStanding && !/^use\b|用/i.test(words)) return undefined;
  const firm =
    isStanding || (isPointed && (rejects || /^(?:you|we) /i.test(words) || answers(named.text, done)));
  return { text: named.text, ...(why && { why }), firm };
}

/** "These tests" become the "integration tests" of which the assistant spoke, or else tests at large. */
function withThingsNamed(order: Phrase, done: string): Phrase {
  const match = THESE.exec(order.form);
  if (!match) return phraseOf(order.text.replace(/这些(?=测试|脚本|接口|服务)/, ""));
  const [these, things = ""] = match;
  const modifier = new RegExp(`([\\w-]{1,30}) ${things}\\b`, "i").exec(done)?.[1];
  const name = modifier && !NO_MODIFIER.test(modifier) ? `the ${modifier} ${things}` : things;
  return /^(?:ones|things|files|lines|changes)$/i.test(name)
    ? order
    : phraseOf(order.text.replace(these, name));
}

function answers(order: string, done: string): boolean {
  const topic = topicOf(done);
  return [...topicOf(order)].some((term) => topic.has(term) && term !== "use");
}
