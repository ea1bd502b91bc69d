import { anyOf, pattern } from "../../text/patterns";
import { type Fact, versionFacts } from "./fact";
import { CHANGING } from "./mood";
import { isPerson, isPersonalName, scaleOf } from "./names";
import { PURPOSE, relationIn, useOf } from "./relations";
import { measuredTopic, stateIn } from "./states";
import { keyOf, topicOf, withoutAdverbs } from "./topic";
import { isMeasured, valueIn } from "./values";

const TO = `(?<verb>${CHANGING}(?<![参附添追]加|[跳旋翻]转|[强协回]调)了?(?:[到成为至回]|去(?=..))|[改换转]使?用|转而使?用|转向|改叫|升任|入职(?![时日培])|加入(?=.*(?:公司|集团|科技)$))了?`;
const BECOMES = pattern`^(?<head>.*?)(?:(?:从|由)(?<from>.+?))?${TO}(?<to>.+)$`;
const OUSTS = anyOf("取代, 替代, 代替, 替换掉?, 换掉, 接替");
const REPLACEMENTS = [
  pattern`^(?<head>.*?)(?:改|使)?用(?!户)(?<to>.+?)来?${OUSTS}了?(?<from>.+)$`,
  pattern`^(?<head>)(?<from>.+?)被(?<to>.+?)所?${OUSTS}$`,
  pattern`^(?<head>)(?<to>.+?)${OUSTS}了?(?![成为到])(?<from>.+?)(?:(?:成为|担任|作为)(?<post>.+))?$`,
];
const DROP = anyOf("弃用, 停用, 废弃, 放弃, 淘汰, 下线, 移除, 去掉, 卸载, 停止使用, 戒掉?");
const DROPS = pattern`^(?<head>.*?)${DROP}掉?了?(?:使?用)?(?<value>[^的].*)?$`;
const LEAVES = /^(?<head>.*?)(?:从(?<from>.+?)(?:离职|辞职)|离开了(?<value>.+))$/;
const HANDED_OVER =
  /^(?<head>.+?)(?:(?:[转移]?交接?|转)给了?|(?:改|转|交)?由(?=.+接[手管]$))(?<to>.+?)(?:负责|维护|接[手管])?$/;
const TAKES_OVER = /^(?<to>.+?)接[手管]了?(?<head>.+)$/;

/** 改 or 改为 before a verb marks a change in what that verb says: 改由小林负责, 改为使用Redis. */
const BEFORE_A_VERB = /(?<![修更整])改(?:[为成]了?(?=使?用|采用|由|在|部署|每)|(?=由|在|住|向|部署|每))/;
/** A change that is only the subject of its clause: 迁移到云上需要三周. */
const SPOKEN_OF =
  /.(?:需要|花了|用了|很|比较|之前|前$|时$|时[^间区]|的(?:时候|过程|原因|方案|脚本|文档|计划|工作|成本|风险|步骤))|是/;
/** With no 了, these say what is done every time: 故障时切换到备库. */
const PROCEDURE = pattern`(?:(?<![超小暂临同])时|(?<![目提以今])[前后]|[先再则就]|自动|手动|点击.*|用[于来].*|负责)(?:把|将|从|${CHANGING}[到成为至]|${DROP})|(?:函数|脚本|方法|命令)[把将]|(?<![改换])转换?[成为]|移除|去掉|卸载`;
const WHEN_DONE =
  /(?:[于在从自])?(?:[上本这]个?(?:周[一二三四五六日]?|月|季度)|昨天|今天|去年|前[几两]天|今年\d+月|\d{4}[-年][\d月日-]*)(?:起|开始)?(?!的)/g;

const IMPLIED: [RegExp, string][] = [
  [/跳槽|入职|加入/, "单位"],
  [/改名|更名|重命名|改叫/, "名字"],
  [/晋升|升职|升任|转岗|调岗/, "职位"],
  [/转学/, "学校"],
  [/搬|移民/, "位置"],
];

/** Reads a clause that announces a change. */
export function changeOf(clause: string, done: boolean): Fact[] {
  if (!done && PROCEDURE.test(clause)) return [];
  if (!BEFORE_A_VERB.test(clause))
    return [replacementIn, moveIn, handoverIn, endingIn].flatMap((read) => read(clause));
  return stateIn(clause.replace(BEFORE_A_VERB, "")).map((fact) => ({ ...fact, changed: true }));
}

function moveIn(clause: string): Fact[] {
  const { head = "", from, verb = "", to = "" } = BECOMES.exec(clause)?.groups ?? {};
  const goal = to.replace(
    /(?<=[a-z]|[^ -~]{2})(?<![天周月年时钟秒])[之以]?后(?![端台]).*$|(?:上班|工作|居住|住|生活|定居|办公)$/i,
    "",
  );
  if (!goal || head.includes("了") || SPOKEN_OF.test(goal)) return [];

  const [actor = "", object = ""] = head.replace(WHEN_DONE, "").split(/把|将/).map(withoutAdverbs);
  const isLeft = from && from.replace(WHEN_DONE, "").replace(/^(?:之前|原来|原先|以前)的/, "");
  // In 从Redis队列换成Kafka, 队列 is what both are for.
  const [, , , tool, purpose = ""] = PURPOSE.exec(isLeft ?? "") ?? [];
  const old = isLeft ? valueIn(tool ?? isLeft) : undefined;
  const target = /^[ -~]+$/.test(goal) ? goal + purpose : goal;
  // Whoever changed a setting is no part of its topic.
  const facts = movesOf(
    (isPerson(actor) && object && !topicOf(object).known ? "" : actor) + object,
    verb,
    target,
  ).map((fact) => ({ ...fact, from: old }));
  if (object && /^(?:我们?|.{2,3})$/.test(actor) && topicOf(object).subject)
    facts.push(...movesOf(object, verb, target).map((fact) => ({ ...fact, from: old })));
  if (old) return [...facts, ...facts.flatMap(versionFacts)];

  // What stands before the verb may be the old value itself: 把Jest换成Vitest, 前端的Vue换成React.
  const [, owner = "", name] = /^(.*?)的?([a-z][ -~]*)$/i.exec(actor + object) ?? [];
  const named = name ?? (object && !topicOf(object).attribute ? object : "");
  if (!named || isMeasured(valueIn(target))) return [...facts, ...facts.flatMap(versionFacts)];
  const swaps = useOf(name ? owner : actor, target, { holds: "many", changed: true, from: valueIn(named) });
  const all = /换|改/.test(verb) && name ? [...swaps, ...facts] : [...facts, ...swaps];
  return [...all, ...facts.flatMap(versionFacts)];
}

function movesOf(head: string, verb: string, target: string): Fact[] {
  const value = valueIn(target);
  const about = (attribute: string): Fact => ({
    topic: topicOf(head, attribute),
    value,
    holds: "one",
    changed: true,
  });
  const implied = IMPLIED.find(([form]) => form.test(verb))?.[1];
  if (implied === "位置") return [about(implied), about("部署位置")];
  // 主分支叫main gives the branch itself as the value, and 项目叫北斗 only its name.
  if (implied === "名字" && topicOf(head).known) return [{ ...about(implied), topic: topicOf(head) }];
  if (implied) return [about(implied)];
  if (/级|回[退滚]|更新/.test(verb) && value.shape === "number" && !topicOf(head).known)
    return [about("版本")];

  const topic = measuredTopic(head, value);
  if (isMeasured(value)) return [{ topic, value, holds: "one", changed: true }];
  if (/^[调转]了?[到去]/.test(verb) && (isPerson(topic.subject) || !keyOf(topic)) && value.shape === "words")
    return [about(scaleOf(target) ? "工作地点" : "部门")];
  if (/^升/.test(verb) && isPerson(keyOf(topic))) return [about("职位")];

  const facts = useOf(head, target, { holds: topic.attribute ? "one" : "choice", changed: true }).slice(0, 1);
  if (topic.attribute) facts.push({ topic, value, holds: "one", changed: true });
  const places = /[迁移挪]/.test(verb) || scaleOf(target) ? [about("部署位置"), about("位置")] : [];
  return [...facts, ...places];
}

function replacementIn(clause: string): Fact[] {
  const groups = REPLACEMENTS.map((form) => form.exec(clause)?.groups).find(Boolean);
  const { head = "", from, to, post } = groups ?? {};
  if (
    !from ||
    !to ||
    /[成为到]/.test(from.slice(0, 1)) ||
    SPOKEN_OF.test(from) ||
    /可以|能|无法|不/.test(head + to)
  )
    return [];
  const old = valueIn(withoutAdverbs(from).replace(/^(?:之前|原来|原先|以前)的/, ""));
  return useOf(post ?? head, withoutAdverbs(to), { holds: "many", changed: true, from: old });
}

function handoverIn(clause: string): Fact[] {
  const { head, to = "" } = (HANDED_OVER.exec(clause) ?? TAKES_OVER.exec(clause))?.groups ?? {};
  const value = valueIn(withoutAdverbs(to));
  if (!head || !(isPersonalName(value.text) || /[组队部]$/.test(value.text))) return [];
  return ["负责人", "维护者"].map((role) => ({
    topic: topicOf(head, role),
    value,
    holds: "one",
    changed: true,
  }));
}

function endingIn(clause: string): Fact[] {
  const left = LEAVES.exec(clause)?.groups;
  if (left) return relationIn(`${left.head?.replace(WHEN_DONE, "")}不再在${left.from ?? left.value}工作`);

  const { head, value } = DROPS.exec(clause)?.groups ?? {};
  if (head === undefined || /[不没未别要会时后前]$/.test(head) || SPOKEN_OF.test(value ?? "")) return [];
  const [actor = "", object] = head.replace(WHEN_DONE, "").split(/把|将/).map(withoutAdverbs);
  const stance = { holds: "choice", denied: true, changed: true } as const;
  const dropped = value ?? object;
  if (dropped) return useOf(actor, dropped, stance);
  return actor ? useOf("", actor, stance) : [];
}
