import { anyOf, listOf, pattern } from "../../text/patterns";
import { endingAttribute } from "./attributes";
import { isPersonalName } from "./names";

/** What a clause is about. Subject and attribute are compared joined, since 的 is optional between them. */
export interface Topic {
  /** 我, 我们, 他 for someone whom the text does not name, or empty. */
  owner: string;
  subject: string;
  attribute: string;
  /** The attribute is one of those known to have a single value. */
  known: boolean;
}

const WHEN = anyOf(`
  现在, 目前, 如今, 眼下, 现阶段, 当前, 已经, 其实, 实际上, 一直, 仍然, 依然, 正式(?![环版员]), 最近, 刚刚, 后来, 最终, 终于, 决定,
  以后, 今后, 今年(?!的), (?:从|自)?(?:今天|今日|即日|现在|[本这上]个?[周月])(?:起|开始), 暂时, 临时, 统一(?![认登身网平接]), 一律,
  (?<=用户|用户现在)(?:希望|要求)`);
const ADVERB = anyOf(`
  (?<![首成])都, (?<!人)才, (?<!成)就, 已, 刚, 又, 也, 还, 仍, 只, 则, 现, 被, 正好, 刚好, 同时, 全部, 全面, 整体, 彻底,
  完全, 主要, 一般, 通常, 平时, 总是, 大约, 大概, 差不多, 必须, 应该, (?<![需主重摘纪])要, 需要, 请, 很, 非常, 特别, 挺,
  超级, 比较, 十分, 真的, 开始, 变得, 越来越, 固定, 总共, 一共, :`);
const ASIDES = new RegExp(`${WHEN}|(?<=[^其吉排])[他她它]们?|[这那][个位]|["\`]`, "g");
const LAST_ADVERB = pattern`${ADVERB}$`;
const OWNERS: [string, RegExp][] = [
  ["我们", /^(?:我们|咱们?|大家|本(?=项目|团队|仓库|公司))的?/],
  ["我", /^(?:我|本人|俺|该?用户(?=的|$|把|常住|居住|所在|最|[老住家]))的?/],
  ["他", /^[他她它]们?的?/],
];
const WHOLE_TEAM = /^(?:整个)?(?:团队|项目|单位|公司|仓库|组|代码库?|系统)?$/;

const SYNONYMS = listOf(`
  父亲 爸爸|老爸|爸, 母亲 妈妈|老妈|妈, 配偶 老婆|妻子|太太|老公|丈夫, 上司 老板|领导|上级, 哥 哥哥, 姐 姐姐, 弟 弟弟,
  妹 妹妹, 生产 (?:生产|线上|正式|prod(?:uction)?)环境|线上, 预发 (?:预发布?|staging)环境|staging, 测试 测试环境,
  开发 开发环境, 登录 登陆, 单元测试 单测, 每天 每日, 最多 最大|至多|不超过, 最少 最小|至少, 默认 缺省`).map(
  (entry) => {
    const [word = "", others = ""] = entry.split(" ");
    return { word, others: new RegExp(others, "g") };
  },
);

/** A phrase without the adverbs that stand between a subject and its verb. */
export function withoutAdverbs(phrase: string): string {
  let rest = phrase.replace(ASIDES, "");
  while (LAST_ADVERB.test(rest)) rest = rest.replace(LAST_ADVERB, "");
  return rest;
}

/** One spelling for phrases that mean the same. */
export function folded(phrase: string): string {
  const plain = phrase
    .toLowerCase()
    .replace(/^(?:在|对于|关于)(?!线)|(?<=环境|项目)[中里下上]|方面|的话|[的:\s]/g, "");
  return SYNONYMS.reduce((text, { word, others }) => text.replace(others, word), plain);
}

/** Reads what stands before a verb. An attribute that the verb implies leaves all of that as the subject. */
export function topicOf(head: string, implied?: string): Topic {
  const plain = withoutAdverbs(head).toLowerCase();
  const [owner = "", pronoun = /^/] = OWNERS.find(([, form]) => form.test(plain)) ?? [];
  const phrase = plain
    .replace(pronoun, "")
    .replace(/^家里?的/, "")
    .replace(/(?<=[证照卡牌单工学q])号码/, "号")
    .replace(/^把/, "")
    .replace(/(?:所?(?:使|采)|正?在|(?<![应费作调信常]))用的/, "的")
    .replace(/的$/, "");
  const ending = endingAttribute(phrase);
  if (implied && ending?.attribute !== implied)
    return { owner, subject: subjectOf(phrase), attribute: implied, known: true };
  if (ending?.attribute === "经理" && (!ending.before || isPersonalName(subjectOf(ending.before))))
    return { owner, subject: subjectOf(ending.before), attribute: "上司", known: true };
  if (ending) return { owner, subject: subjectOf(ending.before), attribute: ending.attribute, known: true };

  const joint = phrase.lastIndexOf("的");
  if (joint < 0 && !/^\S{1,2}的/.test(owner && plain))
    return { owner, subject: subjectOf(phrase), attribute: "", known: false };
  return {
    owner,
    subject: subjectOf(phrase.slice(0, joint + 1)),
    attribute: folded(phrase.slice(joint + 1)),
    known: false,
  };
}

function subjectOf(phrase: string): string {
  return folded(phrase.replace(/(?<![更最创刷重])新的?$|(?<![专玩商卖买厂国老])家的?$/, ""));
}

export const keyOf = ({ subject, attribute }: Topic): string => subject + attribute;
export const haveOneOwner = (a: Topic, b: Topic): boolean => a.owner === b.owner || !a.owner || !b.owner;
export const isWholeTeam = (topic: Topic): boolean =>
  topic.owner !== "我" && topic.owner !== "他" && WHOLE_TEAM.test(topic.subject);

export function isSameTopic(a: Topic, b: Topic): boolean {
  return (
    keyOf(a) === keyOf(b) ||
    (a.attribute === b.attribute &&
      isWholeTeam(a) &&
      isWholeTeam(b) &&
      !(a.subject && b.subject && a.attribute))
  );
}
