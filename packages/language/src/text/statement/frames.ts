import { anyOf } from "../patterns";

const RECORD = anyOf("memory, memories, notes?, records?, context");
const EARLIER = anyOf("before, earlier, previously, above, already, last time");
const MENTIONED = anyOf("noted, mentioned, recorded, discussed, stated, said, established, agreed, known");

/** Phrases that say where a statement comes from, or point at it, and mean nothing else anywhere. */
const ASIDES = anyOf(`
  (?:as|if|from what|as far as) (?:I|we|you) (?:can |may )?(?:recall|remember|know|understand)(?: it| correctly)?
  as (?:I |we |you )?(?:${EARLIER} )?${MENTIONED}(?: ${EARLIER})?(?! (?:in|by|with|on|at)\\b)
  (?:according to|based on|as per|per|as ${MENTIONED} in) (?:my |our |the )?(?:team |stored |saved |shared )?${RECORD}
  (?:just )?(?:as a reminder|for the record|for (?:your |future )?(?:reference|information)|to be clear)
  just to (?:note|mention|clarify), to (?:the best of )?my (?:knowledge|recollection), as you know
  (?:just )?so you know, from (?:my|our) ${RECORD}, if memory serves, in other words, that is to say, by the way, fyi, btw, iirc, of course, in fact
`);
/** Frames when they open a sentence. Elsewhere they are ordinary words. */
const OPENING_CLAUSES = anyOf(`
  (?:please |just |also )?(?:note|remember|recall|be aware|don't forget|do not forget) (?:that|to)
  (?:please )?(?:keep|bear) in mind(?: that)?, (?:please )?(?:make sure|be sure) (?:to|that)
  (?:I|we) (?:recall(?:ed)?|remember(?:ed)?|know|noted|learn(?:ed|t)|understand|confirm(?:ed)?)(?: that)?
  (?:it is|it's|it was) (?:worth (?:noting|remembering)|important to (?:note|remember)|${MENTIONED}|true) that
  (?:my |our |the )?${RECORD} (?:says?|shows?|states?|indicates?)(?: that)?
  (?:the user|you) (?:${MENTIONED}|told me) that, (?:just )?a (?:quick )?reminder that, reminder that
  (?:it )?turns out(?: that)?
`);
/** Frames only when a colon or a comma sets them off. */
const LABELS = anyOf(`
  (?:quick |friendly |important |key )?(?:reminder|note|fact|recap), note to self, remember, recall(?:ed)?, noted,
  memory, from memory, known fact, confirmed, important, heads[- ]up, summary, in (?:short|summary), again, so,
  (?:just )?to (?:recap|summari[sz]e|sum up|confirm|reiterate), also, yes, ok(?:ay)?, right, well, anyway,
  注意, 提醒(?:一下)?, 温馨提示, 提示, 备注, 记录(?:一下)?, 总结(?:一下)?, 重申(?:一下)?, 再次提醒, 另外, 对了, 好的, 记得
`);
const CHINESE_OPENERS = anyOf(`
  (?:根据|据|按照|按)(?:我的|我们的|之前的|以前的|已有的?|团队的?)?(?:记录|记忆|笔记)(?:显示|来看)?, 据我(?:所知|了解|回忆),
  (?:记录|记忆)(?:显示|表明|[中里](?:提到|说)), 也就是说, 换句话说, 换言之, 简单来说, 总之, 总的来说, 众所周知, 顺便(?:说|提)一[下句],
  我(?:还)?记得, (?:在?我的?)?印象[中里], 如果我?没记错(?:的话)?, (?:正?如|像)(?:前所述|上所述|之前所说), (?:之前|前面)(?:说过|提到过?),
  请注意, (?:需要|值得)注意的是, 请?记住, 别忘了, 提醒一下
`);

const SENTENCE_START = String.raw`(?<=^|[.!?;\n] |[。\n!?;]|^[-*•] )`;
const OPENER = String.raw`(?:(?:${OPENING_CLAUSES}|${ASIDES})\b|${LABELS} ?(?:[:,]|[-–—] )|${CHINESE_OPENERS})[:, ]{0,3}`;
const FRAME = new RegExp(String.raw`${SENTENCE_START}(?:${OPENER}){1,3}|\b${ASIDES}\b`, "gi");

/** Removes "As I recall," and its like, which add nothing to what is stated. */
export function withoutFrames(text: string): string {
  return text.replace(FRAME, "");
}
