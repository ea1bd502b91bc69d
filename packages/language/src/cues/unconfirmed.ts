import { anyOf, pattern } from "../text/patterns";
import { type Cue, findCue } from "./cue";
import { CLAUSE_START, NEARBY, ownWords } from "./prose";

const VAGUE_SOURCE = anyOf(
  "someone, somebody, some people, people, they, a (?:colleague|coworker|friend), some guy",
);
const SAID = anyOf("said, says?, mentioned, told (?:me|us), claim(?:s|ed)?, reckons?");
const CHECKED = anyOf("verified, confirmed, checked, double-checked, tested, validated");

const SECOND_HAND = [
  pattern`\b(?:I|we) (?:have |had |just |also )?(?:(?:over)?heard|hear|gather|read somewhere)\b(?! (?:back|you))`,
  pattern`\b(?:I|we) (?:was|were|am|are|have been|got) told\b(?! to\b)|${CLAUSE_START}heard (?:that|from|the|we|it|they)\b`,
  pattern`\b(?:apparently|reportedly|allegedly|supposedly|purportedly|rumou?r(?:ed|s? (?:has|is|say|that)))\b`,
  pattern`\b(?:word (?:is|has it|on the street)|through the grapevine|hearsay|(?:is|are) said to|it is said)\b`,
  pattern`\b${VAGUE_SOURCE}(?: (?:on|in|from|at) (?:\S+ ){0,2}\S+)? ${SAID}\b|\baccording to ${VAGUE_SOURCE}`,
  pattern`听说(?![读能])|(?<![数根依证票单收])据[说传称悉]|传闻|传言|听闻|小道消息|道听途说|有人(?:说|提[到过]|告诉我|跟我说)|听${NEARBY}{1,8}?[说讲](?![明话解读能])`,
];

const UNVERIFIED = [
  pattern`(?:${CLAUSE_START}|[([]|\b(?:is|but|still|though|remains) )un(?:verified|confirmed|tested)(?=[:,.;)\]]|$| (?:but|report|claim))`,
  pattern`(?:\b(?:I|we|but|this|that|it) (?:(?:have|has|is|did|could|was) )?|${CLAUSE_START}(?:have )?|\()not (?:yet |been |personally |actually ){0,2}(?:${CHECKED}|verify|confirm)\b`,
  pattern`\b(?:needs? (?:to be confirmed|confirming)|to be confirmed|as far as I (?:know|can tell)|afaik|iirc|if I (?:recall|remember) (?:correctly|right)|do not quote me|grain of salt|(?:nobody|no one) (?:has )?${CHECKED})\b`,
  pattern`(?:未经|尚未|还没有?|我没有?|没有?经过|有待|尚待|待)(?:亲自)?(?:验证|证实|核实|确认|考证)(?!过?的|状态|[^,。;]{0,4}(?:不得|不能|禁止|时))|不知真假|据我所知|没记错的话`,
];

/** Finds a claim that the writer has only heard, or admits to not having checked. It may well be true. */
export function findHearsay(text: string): Cue | undefined {
  return findCue(ownWords(text), [...SECOND_HAND, ...UNVERIFIED], false);
}
