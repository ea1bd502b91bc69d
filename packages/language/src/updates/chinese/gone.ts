import { anyOf, pattern } from "../../text/patterns";
import { clausesOf, compact } from "./clauses";
import { CHANGING } from "./mood";

const ENDED = anyOf(
  "弃用, 停用, 废弃, 放弃, 淘汰, 下线, 移除, 去掉, 删除, 删掉, 卸载, 取代, 替代, 代替, 换掉",
);
const BEFORE = pattern`(?:不再|不要?使?用|别用|禁止使?用|停止使用|而不是|而非|离开了|替换了|${ENDED})[^是在时会]{0,6}$|[旧原]的$`;
const AFTER = pattern`^[^是在时会要]{0,6}?(?:已经?被?|被.{0,20}|都|也)?(?:${ENDED}|不再使?用|离职)$|^[^是在时会要]{0,4}?(?:${CHANGING}[到成为至]|[改换]用)`;
const REACH = 40;

/** Whether every mention of a value treats it as past or given up. */
export function isSpokenOfAsGone(text: string, value: string): boolean {
  const name = compact(value).toLowerCase();
  const mentions = clausesOf(text.toLowerCase()).filter((clause) => clause.text.includes(name));
  if (!name || mentions.length === 0) return false;
  return mentions.every(({ text: clause, mood }) => {
    if (mood !== "present") return mood === "past";
    const at = clause.indexOf(name);
    const end = at + name.length;
    return (
      BEFORE.test(clause.slice(Math.max(at - REACH, 0), at)) || AFTER.test(clause.slice(end, end + REACH))
    );
  });
}
