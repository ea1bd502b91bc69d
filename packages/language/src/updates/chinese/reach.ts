import type { Clash, Fact } from "./fact";
import { isPerson } from "./names";
import { rivalryOf } from "./options";
import { isSameTopic, isWholeTeam, keyOf } from "./topic";
import { isList, isMeasured } from "./values";

/** Places that a change made elsewhere may well have left as they were. */
const SETTING = /生产|测试|预发|开发|本地|环境|旧|老|遗留/;

/** How surely the end of a value under one topic ends it under another. */
export function reachOf(now: Fact, before: Fact): Clash {
  const [wide, narrow] = [now.topic, before.topic];
  if (isMeasured(before.value) || (before.holds === "many" && narrow.attribute !== "依赖")) return undefined;
  const oneIsGeneral = !wide.attribute || !narrow.attribute;
  if (!oneIsGeneral && wide.attribute !== narrow.attribute) return undefined;
  if (wide.subject === narrow.subject) return "certain";
  if (isPerson(narrow.subject) || isPerson(wide.subject) || (wide.owner === "我" && narrow.owner !== "我"))
    return undefined;
  if (isWholeTeam(wide) && !wide.attribute)
    return now.changed && !SETTING.test(narrow.subject.replace(/(?:单元|集成|端到端)测试/, ""))
      ? "certain"
      : "doubtful";
  if (keyOf(narrow).startsWith(wide.subject) && !SETTING.test(narrow.subject.slice(wide.subject.length)))
    return wide.attribute ? "doubtful" : "certain";
  return isWholeTeam(narrow) || keyOf(wide).startsWith(narrow.subject) ? "doubtful" : undefined;
}

/** Rival options name their own matter: 用npm安装依赖 and 包管理器改用pnpm are about one thing. */
export function acrossWordings(now: Fact, before: Fact): Clash {
  if ((now.holds === "many" && !now.from) || before.holds === "many") return undefined;
  if (now.topic.subject[0] !== before.topic.subject[0] && isPerson(now.topic.subject)) return undefined;
  const family = rivalryOf(now.value.text, before.value.text);
  if (!family) return undefined;
  const [a, b] = [now, before].map(({ topic }) => ({
    ...topic,
    subject: keyOf(topic)
      .replace(family.matter, "")
      .replace(/管理|工具|框架|方案|方式|部署|位置|[写做跑]/g, ""),
    attribute: "",
  }));
  if (!a || !b || !isSameTopic(a, b)) return undefined;
  return (now.changed || now.recent) && !now.from && !isList(before.value) ? "certain" : "doubtful";
}
