import { anyOf } from "../../text/patterns";
import { type Measure, measuresIn } from "./measures";
import { folded, withoutAdverbs } from "./topic";

/** A clause with its measures and its negation taken out, to find clauses that differ only in those. */
export interface Frame {
  key: string;
  measures: Measure[];
  negated: boolean;
  /** The negation is of a kind that cannot be part of a noun. */
  plainly: boolean;
}

const MODAL = anyOf(
  "可以, 允许, 必须, 需要, 应该, 能够, 总是, 一定, (?<![功性智])能, (?<![主重摘])要(?!求), 会(?![议员话计])",
);
const OFF = "关闭|关掉|禁用|停用";
// Not where it qualifies something: 不活跃的用户, 没有网络时.
const NOT = new RegExp(
  `(?:不再|不得|不准|不必|无需|禁止|严禁|没有?|不(?![同错过仅但少断久然])|${OFF})(?![^的]{0,4}的.|.*(?:时|的话)..)`,
  "g",
);
const PLAIN_NOT = new RegExp(`不再|不得|不准|不必|无需|禁止|严禁|没有|不${MODAL}|不[是吃喝抽用]|${OFF}`);
const SWITCH = new RegExp(`开启|打开|启用|${OFF}`, "g");
const EMPTY = new RegExp(`${MODAL}|^我们?|[了都也还已有]`, "g");

export function frameOf(clause: string): Frame {
  const measures = measuresIn(clause).filter(({ shape }) => shape !== "number");
  const masked = measures.reduce(
    (text, { text: measure, shape }) => text.replace(measure, `<${shape}>`),
    clause,
  );
  const negations = masked.match(NOT) ?? [];
  const positive = masked.replace(SWITCH, "⏻").replace(NOT, "");
  const key = folded(withoutAdverbs(positive).replace(EMPTY, ""));
  return { key, measures, negated: negations.length % 2 === 1, plainly: PLAIN_NOT.test(masked) };
}
