import { pattern } from "../../text/patterns";
import { type Fact, versionFacts } from "./fact";
import { CHANGING, FORMERLY } from "./mood";
import { isPerson, isSettlement, scaleOf } from "./names";
import { isKnownOption, rivalryOf } from "./options";
import { measuredTopic, quantityIn } from "./quantities";
import { PURPOSE, useOf } from "./relations";
import { keyOf, topicOf, withoutAdverbs } from "./topic";
import { isMeasured, type Value, valueIn } from "./values";

const TO = `${CHANGING}(?<![参附添追]加|[跳旋翻]转|[强协回]调)了?(?:[到成为至回]|去(?=..))|[改换转]使?用|转而使?用|转向|改名?叫|升任|入职(?<=[^的]入职|(?=入职了)..)(?![时日培]|指南|流程|手续|文档|材料)|加入(?=.*(?:公司|集团|科技)$)`;
const BECOMES = pattern`^(?<head>.*?)(?:[从由](?<from>.+?))?(?<verb>${TO})了?(?<to>.+)$`;
/** What follows the new value: the rest of 改用JWT后…, or the verb in 搬到厦门定居. */
const SEQUEL =
  /(?<=[a-z]|[^ -~]{2})(?<![天周月年时钟秒])[之以]?后(?![端台]).*$|(?:上班|工作|居住|住|生活|定居|办公)$/i;
/** A change that is only the subject of its clause: 迁移到云上需要三周. */
export const SPOKEN_OF =
  /.(?:需要|花了|用了|很|比较|之前|前$|时$(?<!小时)|(?<!小)时[^间区]|的(?:时候|过程|原因|方案|脚本|文档|计划|工作|成本|风险|步骤))|是/;
const WHEN_DONE =
  /[于在从自]?(?:[上本这]个?(?:周[一二三四五六日]?|月|季度)|昨天|今天|去年|前[几两]天|今年\d+月|\d{4}[-年][\d月日-]*)(?:起|开始)?(?![的\d月日-])/g;
const FORMER = pattern`^${FORMERLY}的`;
const HOST = /(?:云|机房|集群|服务器|区域?)[上里]?$/;

const IMPLIED: [RegExp, string][] = [
  [/跳槽|入职|加入/, "单位"],
  [/改名|更名|重命名|改叫/, "名字"],
  [/晋升|升职|升任|转岗|调岗/, "职位"],
  [/转学/, "学校"],
  [/搬|移民/, "位置"],
];

/** Who made a change, and what 把 or 将 says that it was made to. */
export function partiesIn(head: string): { actor: string; object: string } {
  const [actor = "", object = ""] = head.replace(WHEN_DONE, "").split(/把|将/).map(withoutAdverbs);
  return { actor, object };
}

export function formerValueIn(phrase: string): Value {
  return valueIn(withoutAdverbs(phrase.replace(WHEN_DONE, "").replace(FORMER, "")));
}

/** Reads a change that names where it leads: 改用B, 从A迁移到B, 把A换成B. */
export function moveIn(clause: string): Fact[] {
  const { head = "", from: origin = "", verb = "", to = "" } = BECOMES.exec(clause)?.groups ?? {};
  const goal = to.replace(SEQUEL, "");
  if (!goal || head.includes("了") || SPOKEN_OF.test(goal)) return [];

  // In 从Redis队列换成Kafka, 队列 is what both are for.
  const left = formerValueIn(origin);
  const [, , , tool, purpose = ""] = PURPOSE.exec(left.text) ?? [];
  const from = tool ? valueIn(tool) : left.key ? left : undefined;
  const target = /^[ -~]+$/.test(goal) ? goal + purpose : goal;

  // In 小林把编辑器换成Zed the actor is part of the topic, and in 小林把网关端口改成80 not.
  const { actor, object } = partiesIn(head);
  const heads =
    object && topicOf(object).subject && isPerson(actor) ? [object, actor + object] : [actor + object];
  const facts = heads.flatMap((one) => arrivalsOf(one, verb, target)).map((fact) => ({ ...fact, from }));
  return [...(from ? [] : swapOf(actor, object, verb, target)), ...facts, ...facts.flatMap(versionFacts)];
}

/** What stands before the verb may be the old value itself: 把Jest换成Vitest, 前端的Vue改为React. */
function swapOf(actor: string, object: string, verb: string, target: string): Fact[] {
  const [, owner = actor, name = object] = /^(.*?)的?([a-z][ -~]*)$/i.exec(actor + object) ?? [];
  const [from, to] = [valueIn(name), valueIn(target)];
  const exchanged =
    /(?<!切)换[成为]/.test(verb) &&
    from.shape === to.shape &&
    !topicOf(name).known &&
    !/(?:方式|方案|机制|方法)$/.test(name) &&
    (object ? !topicOf(object).attribute : !/^[A-Z]+$/.test(name)) &&
    !(isKnownOption(name) && isKnownOption(target));
  if (!name || !(exchanged || rivalryOf(name, target))) return [];
  return useOf(owner, target, { holds: "many", changed: true, from });
}

function arrivalsOf(head: string, verb: string, target: string): Fact[] {
  const value = valueIn(target);
  const topic = measuredTopic(head, value);
  const plain: Fact = { topic, value, holds: "one", changed: true };
  const about = (attribute: string): Fact => ({ ...plain, topic: topicOf(head, attribute) });

  const implied = IMPLIED.find(([form]) => form.test(verb))?.[1];
  if (implied === "位置") return [about(implied), about("部署位置")];
  // 主分支叫main gives the branch itself as the value, and 项目叫北斗 only its name.
  if (implied) return implied === "名字" && topic.known ? [plain] : [about(implied)];
  if (
    (/级|回[退滚]|更新/.test(verb) ||
      (verb.startsWith("升") && /[a-z]$/i.test(head) && !/qps|tps/i.test(head))) &&
    value.shape === "number" &&
    !/^(?:版本|端口|上限|职级)$/.test(topic.attribute)
  )
    return [about("版本")];
  // A counted noun belongs to the topic: 扩容到20台机器.
  if (isMeasured(value))
    return [plain, ...quantityIn(head + target).map((fact) => ({ ...fact, changed: true }))];

  const ofSomeone = isPerson(keyOf(topic)) || (topic.owner === "我" && !keyOf(topic));
  if (ofSomeone && /^[调转]了?[到去]/.test(verb) && value.shape === "words")
    return [about(isSettlement(target) ? "工作地点" : /(?:[组队部]|部门)$/.test(target) ? "部门" : "单位")];
  if (ofSomeone && verb.startsWith("升")) return [about("职位")];

  const uses = useOf(head, target, { holds: topic.attribute ? "one" : "choice", changed: true }).slice(0, 1);
  const isPlace = scaleOf(target) ?? (HOST.test(target) || target.includes("/"));
  // What is moved to an unknown name may have changed its place, or only one of its tools.
  if (!isPlace && /迁|移/.test(verb)) uses.push({ ...about("位置"), holds: "maybe", changed: false });
  return [
    ...uses,
    ...(topic.attribute ? [plain] : []),
    ...(isPlace ? [about("部署位置"), about("位置")] : []),
  ];
}
