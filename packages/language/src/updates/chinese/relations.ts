import { anyOf, pattern } from "../../text/patterns";
import { type Fact, type Holds, versionFacts } from "./fact";
import { isSettlement } from "./names";
import { topicOf, withoutAdverbs } from "./topic";
import { valueIn } from "./values";

const HEAD = "^(?<head>.*?)(?<not>不再|不太|不怎么|不要|不能|禁止|没有?|不|别)?";
const VALUE = "(?<value>[^的:].*?)";
const USE = anyOf(`
  使用, 采用, 选用, 沿用, 基于, 选择, 走(?![了路到过]), 更喜欢用?, 偏好使?用?, 习惯使?用, (?<![应费调通占引启禁停弃复常专适实有可备共公私雇录]|[^工操协]作|[^通]信|[^测调]试)用(?![户例途量法于来品时])`);

/** A verb with the attribute that it implies, written around the value. The first that fits is taken. */
const RELATIONS = (
  [
    [
      `(?:居住|定居|生活|常驻|家?住)[在于]${VALUE}|(?<![记抓顶卡锁挡入])住(?![址宿房院处])(?<bare>[^的].*)`,
      "位置",
      "one",
    ],
    [`(?:部署|托管|运行|跑)[在于]${VALUE}`, "部署位置", "one"],
    [`(?:位于|坐落[在于]|(?:存放|保存|存储|放|存)在)${VALUE}`, "位置", "one"],
    [`(?:就职|任职|供职|受雇)[于在]${VALUE}`, "单位", "one"],
    [`(?<![现正所存])在${VALUE}(?:上班|工作|任职|就职|教书|任教)`, "单位", "one"],
    ["(?<![现正所存])在(?<value>[^的]{2,8}(?:团队|部门|事业部|组))", "部门", "maybe"],
    [`(?<![现正所存])在${VALUE}(?:上学|读书|念书|就读|读[研博])|就读[于在](?<bare>.+)`, "学校", "one"],
    [`(?<![现正所存])在${VALUE}(?:生活|居住|定居|住)`, "位置", "one"],
    [`(?:由|归)${VALUE}来?(?:负责|管理?|牵头|主导|带领?)`, "负责人", "one"],
    [`(?:由|归)${VALUE}来?维护`, "维护者", "one"],
    [`[由归找]${VALUE}来?对接`, "联系人", "one"],
    [`(?:维护|记录|(?<![重编])写)在${VALUE}|(?:发送?|推送|输出|上报)到(?<bare>.+)`, "位置", "maybe"],
    [`向${VALUE}汇报|汇报给(?<bare>.+)`, "上司", "one"],
    [`(?<![现正所存])在(?![^在]*[点日号周])${VALUE}(?:举行|举办|召开)`, "位置", "one"],
    [`(?:在(?:公司|单位|团队)里?)?(?:担任|出任)${VALUE}`, "职位", "maybe"],
    [`来自${VALUE}`, "老家", "maybe"],
    [`监听在?${VALUE}(?:端口)?`, "端口", "one"],
    [
      `(?:喜欢|喜爱|热爱|(?<![可恋亲])爱(?![好人]))(?<![更最]..|最.)上?(?:吃|喝|使?用)?${VALUE}`,
      "喜欢",
      "many",
    ],
    [`(?<hate>讨厌|厌恶|反感|痛恨|受不了|厌倦)(?:吃|喝|使?用)?${VALUE}`, "喜欢", "many"],
    [`负责(?!人)${VALUE}`, "负责", "many"],
    [`对接(?!人)${VALUE}`, "对接", "many"],
    [`最低(?:支持|兼容|要求)到?${VALUE}`, "版本下限", "one"],
    [`(?:支持|兼容)${VALUE}`, "支持", "many"],
    [`依赖(?![管项包安库])于?${VALUE}`, "依赖", "many"],
    [`(?:擅长|精通|熟悉|会[说讲写用])${VALUE}`, "擅长", "many"],
    [`${USE}${VALUE}`, "", "choice"],
  ] satisfies [string, string, Holds][]
).map(([form, attribute, holds]) => ({ form: pattern`${HEAD}(?:${form})$`, attribute, holds }));

const ROLES: Record<string, string> = { 负责: "负责人", 对接: "联系人" };

/** 用A做B, 用A作为B, and a Latin name followed by what it is for. */
export const PURPOSE =
  /^(.+?)(?:来(?:做|进行)?|作为|当作|做|进行)(.+)$|^([a-z][ -~]*)(?!和|与|或|以及|、)([^ -~].+)$/i;
const WORKS_AS = pattern`^(?<head>.*?)(?<![现正所存])在(?<place>.+?)(?:担任|当|做)(?<post>[^的]{2,10})$`;

/** Reads a clause whose verb says which attribute is meant. */
export function relationIn(clause: string): Fact[] {
  for (const { form, attribute, holds } of RELATIONS) {
    const { head = "", not, hate, value, bare } = form.exec(clause)?.groups ?? {};
    const text = value ?? bare;
    if (!text) continue;
    if (not && hate) return [];
    const stance = { holds, denied: Boolean(not ?? hate), changed: not === "不再" };
    if (!attribute) return useOf(head, text, { ...stance, changed: stance.changed || text.endsWith("重写") });
    const place = attribute === "单位" && isSettlement(text) ? "工作地点" : attribute;
    const fact = { ...stance, topic: topicOf(head, place), value: valueIn(text) };
    const role = ROLES[attribute];
    if (!role) return [fact];
    // Two people may share one charge.
    return [
      fact,
      { ...stance, topic: topicOf(text, role), value: valueIn(withoutAdverbs(head)), holds: "maybe" },
    ];
  }
  const { head = "", place, post } = WORKS_AS.exec(clause)?.groups ?? {};
  if (!place || !post || !/[师员生理监长管任发端营品计售]$/.test(post)) return [];
  return [
    {
      topic: topicOf(head, isSettlement(place) ? "工作地点" : "单位"),
      value: valueIn(place),
      holds: "maybe",
    },
  ];
}

/** What a tool is used for belongs to the topic: 用Jest做单元测试 is 单元测试用Jest. */
export function useOf(head: string, object: string, stance: Omit<Fact, "topic" | "value">): Fact[] {
  const [, tool, purpose, name, rest] = PURPOSE.exec(object.replace(/^基于/, "")) ?? [];
  const use = (purpose ?? rest ?? "").replace(/^(?:编写|开发|实现|重?写)的?$/, "语言");
  const fact = {
    ...stance,
    topic: topicOf(withoutAdverbs(head) + use),
    value: valueIn(tool ?? name ?? object),
  };
  return [fact, ...versionFacts(fact)];
}
