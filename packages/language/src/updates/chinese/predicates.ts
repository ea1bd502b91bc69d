import { endingAttribute } from "./attributes";
import type { Holds } from "./fact";
import { scaleOf } from "./names";

interface Predicate {
  attribute: string;
  value: string;
  holds: Holds;
}

/** What someone is, where the word itself shows the attribute. */
const KINDS: [RegExp, string, Holds][] = [
  [/^(博士|硕士|研究生|本科|大专|专科|高中|初中)(?:生|学[历位])?(?:毕业)?的?$/, "学历", "maybe"],
  [
    /^(?:[做干当]([^的]{2,8})的|(?:一?[个名位])?([^的]{0,8}(?:[师士]|[^党团会成队学]员|[医学]生|警察|经理|总监|主管|司机|会计|记者)))$/,
    "职位",
    "maybe",
  ],
  [/^(单身|[已未离]婚)的?$/, "婚姻状况", "one"],
];

/** Reads what follows 是 when no attribute stands before it: 是律师, 是苏州人, 是A型血. */
export function predicateIn(text: string): Predicate | undefined {
  for (const [form, attribute, holds] of KINDS) {
    const value = form.exec(text)?.slice(1).find(Boolean);
    if (value) return { attribute, value, holds };
  }
  const place = text.slice(0, -1);
  if (text.endsWith("人") && scaleOf(place)) return { attribute: "老家", value: place, holds: "one" };
  const ending = endingAttribute(text.replace(/的$/, ""));
  const isNamed =
    ending?.before && /^(?:专业|学历|国籍|血型|星座|格式|编码|协议|版本)$/.test(ending.attribute);
  return isNamed ? { attribute: ending.attribute, value: ending.before, holds: "one" } : undefined;
}
