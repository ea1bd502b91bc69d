import { anyOf, pattern } from "../../text/patterns";
import type { Fact } from "./fact";
import { CHANGING } from "./mood";
import { formerValueIn, moveIn, partiesIn, SPOKEN_OF } from "./moves";
import { isPersonalName } from "./names";
import { relationIn, useOf } from "./relations";
import { stateIn } from "./states";
import { topicOf, withoutAdverbs } from "./topic";
import { valueIn } from "./values";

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
const BEFORE_A_VERB = /(?<![修更整])改(?:[为成]了?(?=使?用|采用|由|在|部署|每)|(?=[由在住走向每]|部署))/;
/** With no 了, these say what is done every time: 故障时切换到备库. */
const PROCEDURE = pattern`(?:(?<![超小暂临同])时|(?<![目提以今])[前后]|[先再则就]|自动|手动|点击.*|用[于来].*|负责)(?:把|将|从|${CHANGING}[到成为至]|${DROP})|(?:函数|脚本|方法|命令)[把将]|(?<![改换])转换?[成为]|移除|去掉|卸载`;

/** Reads a clause that announces a change. */
export function changeOf(clause: string, done: boolean): Fact[] {
  if (!done && PROCEDURE.test(clause)) return [];
  if (!BEFORE_A_VERB.test(clause))
    return [replacementIn, moveIn, handoverIn, endingIn].flatMap((read) => read(clause));
  return stateIn(clause.replace(BEFORE_A_VERB, "")).map((fact) => ({ ...fact, changed: true }));
}

function replacementIn(clause: string): Fact[] {
  const groups = REPLACEMENTS.map((form) => form.exec(clause)?.groups).find(Boolean);
  const { head = "", from, to, post } = groups ?? {};
  if (!from || !to || /^[成为到]/.test(from) || SPOKEN_OF.test(from) || /可以|能|无法|不/.test(head + to))
    return [];
  const stance = { holds: "many", changed: true, from: formerValueIn(from) } as const;
  return useOf(post ?? partiesIn(head).actor, partiesIn(to).actor, stance);
}

function handoverIn(clause: string): Fact[] {
  const { head, to = "" } = (HANDED_OVER.exec(clause) ?? TAKES_OVER.exec(clause))?.groups ?? {};
  const value = valueIn(withoutAdverbs(to));
  if (!head || !(isPersonalName(value.text) || /[组队部]$/.test(value.text))) return [];
  return ["负责人", "维护者"].map((role) => ({
    topic: topicOf(head.replace(/^.*[把将]/, ""), role),
    value,
    holds: "one",
    changed: true,
  }));
}

function endingIn(clause: string): Fact[] {
  const left = LEAVES.exec(clause)?.groups;
  if (left) return relationIn(`${partiesIn(left.head ?? "").actor}不再在${left.from ?? left.value}工作`);

  const { head, value } = DROPS.exec(clause)?.groups ?? {};
  if (head === undefined || /[不没未别要会时后前]$/.test(head) || SPOKEN_OF.test(value ?? "")) return [];
  const { actor, object } = partiesIn(head);
  const stance = { holds: "choice", denied: true, changed: true } as const;
  const dropped = value ?? object;
  if (dropped) return useOf(actor, dropped, stance);
  return actor ? useOf("", actor, stance) : [];
}
