import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { cut, type Phrase } from "./phrase";
import { type Sentence, sentencesOf } from "./sentences";

/** The words on either side of a request. A `reminder` asks that something be done: "remember to…". */
export type Request = { before: Phrase; after: Phrase; reminder: boolean };

const OPENING = String.raw`(?:^|(?<=[,;:(—–] ?| - )|\b(?=(?:please|and|but|so) )|(?<!\b(?:I|we|you|they|to|not|never|cannot|can|will|should|must|do|\w+'\w+|\w+ly) )\b(?=remember (?:this|that)$))`;
const LEAD_IN = `(?:${anyOf(`
  and, but, so, also, oh, ok(?:ay)?, hey, now, just, please, pls, plz, kindly, always, do(?= remember), btw,
  (?:can|could|would|will) you, I(?: want| need| would like|'d like) you to, you (?:should|must|need to|have to),
  make sure (?:you|to), be sure to, try to, let's, (?:it's|it is) important to, (?:one|another|a few|two|three)(?: more| last)? things? to,
  something to, things to, worth`)},? ){0,4}`;
const THING = anyOf(
  "facts?, rules?, preferences?, decisions?, details?, points?, things?, one, info(?:rmation)?, conventions?, commands?",
);
const THIS = `(?:(?:all (?:of )?)?(?:this|that|these|those|it|the following|the above|(?:one|two|three|a few|a couple of)(?= things?))(?: ${THING})?)`;
const LATER = anyOf(`
  for (?:the )?future(?: reference| sessions?| use)?, for (?:later|next time|me|good), going forward, from now on, in (?:the )?future,
  about me, please, too, as well`);
const MEMORY =
  "(?:(?:your|the|long-term|permanent|team) ){0,2}(?:memory|memories|notes)(?! (?:cache|store|map|buffer|pool))";
const VERB = anyOf(`
  remember(?:ing(?<=worth remembering))?, memori[sz]e, (?:keep|bear) (?:${THIS} )?in mind, (?:don'?t|do not|never) (?:ever )?forget(?: about)?,
  (?:make|take) (?:a )?(?:mental )?note(?: of(?! any| all| wh| how)|(?= ?[:,]|$| (?:that|this|for|to|I|we)\\b)),
  (?<=(?:you|please) )note(?= that), so you remember, note (?:${THIS} )?down, (?:write|jot) ${THIS} down, jot down,
  note(?=(?: ${THIS})? ${LATER}| this ?(?:[:.!]|$)), (?:save|store|keep|record)(?= ${THIS} for (?:later|next time|(?:the )?future)),
  (?:save|add|commit|store|put|write) (?:${THIS} )?(?:to|in|into) ${MEMORY}, for future reference, for the record, note to self`);
/** "This" is part of the request only where nothing follows it: not in "remember this repo uses pnpm". */
const OBJECT = String.raw`(?: ${THIS}(?=(?: ${LATER}){0,2}(?: ?[:,;.!?)—–]| - |$| that\b)))?(?:,? ${LATER}){0,2}(?: that\b)?`;
const ENGLISH = pattern`${OPENING}${LEAD_IN}${VERB}(?![\w'(=/]|[-.]\w)${OBJECT}`;

const CHINESE_THIS =
  "(?:(?:这|那|以下|下面|以上|上面)这?[一几两]?(?:件事情?|[个点条些]|内容|信息)?(?:事情?|规则|约定|偏好|决定|信息)?|[一两三几](?:件事|点)|它)";
const CHINESE_LEAD_IN = `(?:${anyOf(`
  请, 麻烦, 你, 您, 帮我, 帮忙, 给我, 替我, 一定, 务必, 千万, 要, 得, 需要, 也, 还, 先, 再, 都, 另外, 还有, 顺便, 对了, 以后, 能不能, 能, 可以, 我?希望, 好好,
  把?${CHINESE_THIS}`)} ?){0,6}`;
const CHINESE_VERB = anyOf(`
  记住(?![了没]|密码|我(?:功能|选项|按钮|复选|的?勾选)|登录|账号), 记一下, 记下来?(?![了来]), 记着, 记好了?, 记牢, 牢记, 谨记, 切记, 记得(?![很不]),
  记录一下(?=$|[:,]|这), 记录下来, 记一笔, 记在心里, 记个事儿?, 别忘[了记]?, 不要忘[了记]了?, (?:[记存写加]|保存|添加)[到入进](?:你的|长期)?记忆[里中]?, 备忘(?=:)`);
const CHINESE = pattern`(?:^|(?<=[,;:(— ])|(?=请|帮我|你?(?:记一下|要记住|记住这[个点条])$)(?<![不别用必需没会能]|[不需]要))${CHINESE_LEAD_IN}${CHINESE_VERB}(?:一下)?(?:${CHINESE_THIS}(?=[,:;.!?吗吧哦啊 ]|$))?[吗吧哦啊哈]?`;

const POLITE = /\b(?:can|could|would|will) you\b|please|能|可以|请|帮我/i;
const TAG = /[,，] ?(?:ok(?:ay)?|will you|got it|alright|好吗|行吗|可以吗|知道吗|明白吗)\?*$/i;
/** These call on a memory, or name a feature, and ask for nothing to be kept. */
const RECOLLECTION =
  /^(?:(?:what|how|why|where|who|which|whether|me)\b|(?:when|if)\b[^,]*$|the (?:time|day) (?:we|I|you|when)\b|(?:is|was|returns?|tool|function|method|endpoint|command)\b|(?:功能|按钮|选项|接口|工具))|什么|多少|哪/i;
/** "I always forget the flag and remember it too late" goes on with the speaker's own doings. */
const OWN_DOING = /\b(?:I|we|it|they|to|should|will|can|must)\b[^,;:]*$/i;

export function asksToRemember(text: string): boolean {
  return sentencesOf(text).some((sentence) => findRequest(sentence) !== undefined);
}

export function findRequest(sentence: Sentence): Request | undefined {
  const match = ENGLISH.exec(sentence.form) ?? CHINESE.exec(sentence.form);
  if (!match) return undefined;
  const [cue] = match;
  const tag = TAG.exec(sentence.form);
  const end = match.index + cue.length;
  const before = cut(sentence, 0, match.index);
  const rest = cut(sentence, end, Math.max(end, tag?.index ?? sentence.form.replace(/[?吗]+$/, "").length));
  const isIntroduced = /^ ?[:,—]|^$/.test(sentence.form.slice(end)) || / that$/i.test(cue);

  if (sentence.asks && !tag && !POLITE.test(cue) && !/^ ?:/.test(sentence.form.slice(end))) return undefined;
  if (!isIntroduced && RECOLLECTION.test(rest.form)) return undefined;
  const sharesSubject =
    /^(?:and|but) remember/i.test(cue) && !/^ (?:to|I|we)\b/i.test(sentence.form.slice(end));
  if (sharesSubject && !isIntroduced && OWN_DOING.test(sentence.form.slice(0, match.index))) return undefined;

  if (/^to /i.test(rest.form)) return { before, after: cut(rest, 3), reminder: true };
  return { before, after: rest, reminder: !isIntroduced && /记得|忘/.test(cue) };
}
