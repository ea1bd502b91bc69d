import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { after, type Phrase } from "../../distill/wording/phrase";

const BREAK = String.raw`(?:\s?[,.。:;!—–]+\s?| - |$)`;
const REJECTS = anyOf(`
  no+, nope, nah, wrong(?: \\w+)?, incorrect, not (?:quite|exactly|really), (?:that|this)(?:'s| is) (?:wrong|incorrect|outdated|out of date|not (?:right|correct|true|it)),
  that isn't (?:right|correct|true), you(?:'re| are) (?:wrong|mistaken), you got (?:it|that) wrong, stop, 不对, 不是的?, 不, 你?[搞弄说记]?错了, 不是这样的?, 不行`);
const AMENDS = anyOf(
  "sorry, oops, wait, my (?:bad|mistake), correction, typo, 抱歉, 不好意思, 等等, 等一下, 更正一?下?, 纠正一?下?",
);
const RETRACTS = anyOf(`
  (?:scratch|ignore|forget|disregard) (?:that|what I (?:just )?said), I was wrong(?: about that| earlier)?, I misspoke, I take that back,
  我?(?:刚才)?(?<=我|刚才)[说记写]错了, 当我没说, 刚才说的不算`);
const ASIDES = anyOf(`
  by the way, btw, fyi, for (?:context|reference|your information), (?:just )?so you know, (?:just a )?heads[- ]up, note, (?:quick |some )?(?:context|background|note), also, oh, hmm+, ah, ugh, well, ok(?:ay)?,
  yes, yeah, thanks, hi, hey, and, but, one more thing, as I said, like I said, again, 顺便[说提]一[下句], 顺便, 对了, 另外, 补充一下, 提醒一下, 背景, 好的, 嗯, 哦, 啊`);
const OPENER = pattern`^(?:(?:(${REJECTS})|(${AMENDS})|(${RETRACTS})|${ASIDES})${BREAK}|(actually,? |in fact,? |其实,?|实际上,?|no (?=(?:we|it's|it is|the|our|use|don't) ))|(I meant?,? |make that |我是说|我的意思是)|(?:btw|fyi|by the way|oh and|oh|also|note that|just so you know) )`;

/** How a sentence stands to what came before it. */
export type Stance = {
  /** It sets the assistant right. */
  rejects: boolean;
  /** It sets the speaker's own words right. */
  amends: boolean;
  /** It takes the speaker's last statement back. */
  retracts: boolean;
};

/** A sentence without its opening "No," or "By the way,", and what that opening showed. */
export function opened(sentence: Phrase): Stance & { body: Phrase } {
  const result = { rejects: false, amends: false, retracts: false, body: sentence };
  for (let match = OPENER.exec(sentence.form); match?.[0]; match = OPENER.exec(result.body.form)) {
    const [, rejects, amends, retracts, actually, meant] = match;
    result.rejects ||= Boolean(rejects || actually);
    result.amends ||= Boolean(amends || retracts || meant);
    result.retracts ||= Boolean(retracts);
    result.body = after(result.body, OPENER);
  }
  return result;
}
