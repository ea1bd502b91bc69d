import { anyOf, pattern } from "../text/patterns";
import type { Day } from "./calendar";
import { MONTH } from "./english-times";
import { type Mention, mentionsIn } from "./mentions";

/** A stretch of text that says one thing. */
export type Part = { words: string; mentions: Mention[] };

/** A longer text says more than one date can govern. */
export const MAX_DATED_LENGTH = 400;

const JOINT = new RegExp(
  String.raw`[.!?](?:\s+|$)|[。;!?\n()—]| - |:(?!\d)|,(?!\d{3}\b(?!年))(?!(?<=${MONTH}(?: \d\d?\w{0,2})?,) \d{4}\b(?!-))(?!(?<=day,) ${MONTH} \d)| (?=(?:because|so|which|who|where|although|though|whereas)\b)|(?<=\S \S{1,30} \S{1,30}) (?=(?:and|but) (?!(?:on |in )?(?:\d|the week|\w+day\b)))|(?=但是|不过|而且|并且|因为|所以)`,
  "i",
);
const FILLER = pattern`^(?:${anyOf(`
  fyi, note, reminder, heads[- ]up, btw, by the way, also, please, thanks, sorry, ok(?:ay)?, update, important, actually, remember,
  注意, 提醒(?:一下)?, 通知, 另外, 对了, 顺便说一下, 请知悉, 谢谢`)})?$`;
/** What is left of an opening such as "From next week," once its time is taken out. */
const ONLY_A_TIME = pattern`^(?:\s|\b(?:on|in|at|as|of|since|from|to|until|till|through|for|by|before|starting|beginning|effective|the|end|back|early|late|only|onwards?)\b|[从自到至起在]|开始|以来|之?前|为止|截[至止]|期间)*$`;

/** The statements in a form. A time that stands alone goes with its neighbour. */
export function partsOf(form: string, today: Day): Part[] {
  const parts: string[] = [];
  let opening = "";
  for (const piece of form.split(JOINT)) {
    const words = piece.trim();
    if (FILLER.test(words)) continue;
    const mentions = mentionsIn(words, today);
    if (mentions.length > 0 && ONLY_A_TIME.test(withoutTimes({ words, mentions }))) {
      opening += `${words} `;
    } else {
      parts.push(opening + words);
      opening = "";
    }
  }
  if (opening) parts.push(`${parts.pop() ?? ""} ${opening}`.trim());
  return parts.map((words) => ({ words, mentions: mentionsIn(words, today) }));
}

export function withoutTimes({ words, mentions }: Part): string {
  return mentions.reduce((rest, mention) => rest.replace(mention.words, " "), words);
}
