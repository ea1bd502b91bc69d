import { listOf } from "./patterns";
import { isCjkCharacter } from "./scripts";
import { stemOf } from "./stem";

/** Words that turn up in texts on any topic. Those that are often the topic (work, live, like, Go) are left out. */
const GENERIC = new Set(
  listOf(`
    get, make, use, take, give, put, set, let, keep, come, need, want, know, think, see, look, find, tell, say, ask,
    try, help, show, happen, add, team, people, thing, stuff, way, kind, lot, one, problem, question, something,
    anything, everything, someone, anyone, new, old, good, best, right, same, more, most, only, after, before, again,
    now, still, ever, never, always, until, yes, currently, usually, really,
    使用, 采用, 问题, 团队, 需要, 可以, 应该, 进行, 知道, 觉得, 东西, 事情, 情况, 时候, 方法, 方式, 办法, 相关, 关于,
    现在, 目前, 之后, 之前, 以后, 以前, 已经, 没有, 一些, 一般, 大家, 帮忙, 获取, 得到
  `).map(stemOf),
);
/** Counts and days coincide all the time. A longer number is more often a port or an id. */
const SMALL_NUMBER = /^\d{1,3}$/;

/** The terms of a query that say what it is about. */
export function tellingTermsOf(terms: string[]): string[] {
  const generic = new Set(terms.filter((term) => GENERIC.has(term)).flatMap((term) => [...term]));
  const tellingCharacters = new Set(terms.filter((term) => isCjkCharacter(term) && !generic.has(term)));
  // Chinese is cut into characters and overlapping pairs, and those made from generic words tell nothing either.
  return terms.filter((term) =>
    [...term].every(isCjkCharacter)
      ? [...term].some((character) => tellingCharacters.has(character))
      : !GENERIC.has(term) && !SMALL_NUMBER.test(term),
  );
}
