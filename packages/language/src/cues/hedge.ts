import { anyOf, pattern } from "../text/patterns";
import { type Cue, findCue } from "./cue";
import { CLAUSE_START, findMainPoint, NEARBY, ownWords } from "./prose";

const ADVERB = `(?:${anyOf("still, just, also, really, quite, kind of, sort of, seriously, actually, currently, now, half, even")} ){0,2}`;
const BE = anyOf("am, is, are, was, were, has been, have been");
const SURE = anyOf("sure, certain, convinced, decided");
const CHANGE = anyOf(`
  switch, move, migrate, try, adopt, go with, go for, replace, rewrite, drop, leave, quit, join, apply, learn, buy,
  end up, want to, consider, look into, give \\w+ a (?:try|go|shot)`);
const SOME_DAY = anyOf(`
  some ?day, one day, at some point, eventually, later, soon, down the (?:road|line), in the future, tomorrow,
  next (?:week|month|quarter|year|sprint)`);
const WEIGHING = anyOf(`
  thinking (?:about|of), considering, contemplating, debating, mulling, pondering, weighing (?:up|whether),
  (?:exploring|evaluating|discussing) whether, toying with, leaning (?:towards?|to), tempted to, wondering(?! if you), on the fence, torn between, undecided, unsure`);

const TENTATIVE = [
  pattern`\b(?:I|we) ${ADVERB}might\b`,
  // With "we", "may" and "could" can also grant permission or tell of the past.
  pattern`\bI ${ADVERB}may\b(?! (?:not|only|never)\b)`,
  pattern`\b(?:I|we) ${ADVERB}(?:may|could) (?:${CHANGE}|possibly|potentially|or may not|need to|have to)\b`,
  pattern`\b(?:might|may(?= want| switch)) (?:(?:want|like) to ${CHANGE}|${CHANGE} (?:to|from|a|an)(?<!want to)|be (?:worth|a good|better|nice|time)|make sense)\b`,
  pattern`\b(?:might|may(?<=[a-z] may)|could) (?!not|only|be )[a-z]${NEARBY}{0,60}\b${SOME_DAY}(?=[.,!]|$)`,
  pattern`^might\b`,
  pattern`\b(?:maybe|perhaps)\b(?! (?:type|monad))`,
  pattern`(?:\b(?:I|we) (?:will |would |am |are |should )?|${CLAUSE_START})(?:probably|possibly)\b`,
  pattern`\b(?:will probably|probably going to|probably will)\b`,
  pattern`(?:\b${BE} |^)${ADVERB}${WEIGHING}\b(?<!^considering(?= (?:the|that|our|its|how|all)\b))`,
  pattern`(?:\b(?:I am|we are) |${CLAUSE_START})${ADVERB}not (?:\S+ )?${SURE}\b`,
  pattern`\b(?:not (?:yet )?(?:decided|made up \w+ mind)(?= (?:yet|whether|if|on|which|what|between)|[.,]|$)|cannot decide|yet to decide|still deciding)`,
  pattern`\b(?:I (?:guess|suppose|suspect|wonder|reckon)|my (?:best )?(?:guess|hunch)|(?:there is a (?:good |small )?chance|it is possible) (?:that )?(?:I|we)|just a (?:guess|thought|hunch|idea)|thinking out loud)\b`,
  pattern`${CLAUSE_START}(?:what if|it (?:could|might|may) be that|tentatively)\b`,

  pattern`(?:我|咱)们?(?:也|还|以后|之后|将来|明年|下[周个]月?|最近|觉得|想|感觉){0,2}(?:有?可能(?!性)|大概|估计|多半)(?:是|[会要想得就不]|[^,。;]{0,10}吧|(?<=可能))`,
  pattern`(?<![不尽])可能会?(?:想|考虑|打算|换|改用|试|跳槽|转行?[去到做]|要(?:换|改|搬))`,
  pattern`(?:大概|估计|多半|应该)[会要]${NEARBY}{1,15}吧|(?:要不要|是否)${NEARBY}{1,20}还在(?:讨论|商量)|也许|或许|兴许|说不定|没准|搞不好|指不定`,
  pattern`(?:在|正|我们?)(?:考虑|犹豫|纠结|琢磨)(?![到了过的])|(?:考虑|想着)(?:要不要|是否要)|有点想|倒是想`,
  pattern`没有?(?:想好|拿定主意|下定决心|决定|定下来)|还没定(?![义位期时])|[尚还]未(?:决定|确定)|拿不[准定]|说不[准好]`,
  pattern`(?:我们?也?|还|${CLAUSE_START})不太?确定(?![性的])|我猜|我怀疑|${CLAUSE_START}(?:要不(?![要然])|可能是|大概是|估计是)`,
];

/** These also describe how things lastingly behave: "the build might fail if the cache is cold". */
const DOUBTFUL = [
  pattern`\b(?:might|probably|possibly|presumably|seems? (?:to|like)|appears to be|I (?:think|believe|feel like|assume))\b`,
  pattern`\b(?:(?:may|could) be (?:caused|due|related|because)|(?:is|most) likely|tentative(?:ly)?|TBD)\b`,
  pattern`(?<![不尽认许])可能(?![性的够])|好像|似乎|貌似|我觉得|我感觉|应该是|暂定|待定`,
];

/** Finds tentative intent or speculation, which will be out of date as soon as the writer decides. */
export function findHedge(text: string): Cue | undefined {
  const prose = ownWords(text);
  return findMainPoint(prose, TENTATIVE) ?? findCue(prose, DOUBTFUL, false);
}
