import { isSettlement } from "./names";
import { isWholeTeam, type Topic, topicOf } from "./topic";
import { isMeasured, type Value, valueIn, versionIn } from "./values";

/**
 * How many values hold at once. "maybe": the words do not tell. "choice": several, as with 使用, though seldom
 * two rival options.
 */
export type Holds = "one" | "maybe" | "choice" | "many";

export type Clash = "certain" | "doubtful" | undefined;

/** One way to read a clause. A clause with several lists the plainest first. */
export interface Fact {
  topic: Topic;
  value: Value;
  holds: Holds;
  /** The value does not hold. */
  denied?: boolean;
  /** The clause tells of a change, not only of a state. */
  changed?: boolean;
  /** Said with 现在 or the like, which hints at a change. */
  recent?: boolean;
  from?: Value;
}

const IMPLIED_BY_SHAPE: Record<string, string> = {
  age: "年龄",
  email: "邮箱",
  phone: "电话",
  weight: "体重",
  length: "身高",
  duration: "时间",
  clock: "时间",
  date: "时间",
  weekday: "时间",
  "weekday clock": "时间",
  "date clock": "时间",
};

/** The topic of a clause whose verb names no attribute, so that the form of the value may. */
export function topicFor(head: string, value: Value): Topic {
  const isCount = value.shape === "count" || value.shape === "number";
  // 有3个副本 and 副本数是3 are about one thing.
  const topic = topicOf(isCount ? head.replace(/(?<![人员岁])的?(?:个?数|数量)$/, "数") : head);
  if (isCount && !topic.known && value.text.endsWith("人")) return topicOf(head, "人数");
  if (topic.attribute === "地址" && value.shape === "words") return { ...topic, attribute: "位置" };
  if (topic.attribute === "单位" && isSettlement(value.text)) return { ...topic, attribute: "工作地点" };
  // A phone is a number or a model.
  if (topic.attribute === "电话" && !isMeasured(value)) return { ...topic, attribute: "手机" };
  const implied = /公里|km/i.test(value.text) ? undefined : IMPLIED_BY_SHAPE[value.shape];
  return implied && !topic.known ? topicOf(head, implied) : topic;
}

/** 项目使用Node 20 also says that Node's version is 20. */
export function versionFacts(fact: Fact): Fact[] {
  const versioned = versionIn(fact.value);
  if (!versioned || versioned.name.length < 2 || fact.topic.attribute === "版本") return [];
  const subject =
    (isWholeTeam(fact.topic) ? "" : fact.topic.subject).replace(versioned.name, "") + versioned.name;
  const topic = { ...fact.topic, subject, attribute: "版本", known: true };
  const from = fact.from && valueIn(versionIn(fact.from)?.version ?? fact.from.text);
  return [
    {
      ...fact,
      topic,
      from,
      value: valueIn(versioned.version),
      holds: fact.holds === "many" ? "many" : "maybe",
    },
  ];
}
