import { endsLikeAnAttribute, namesAnOpinion, namesARole, namesSeveral } from "./attributes";
import { type Fact, type Holds, topicFor, versionFacts } from "./fact";
import { measuresIn } from "./measures";
import { isPerson, isPersonalName, scaleOf } from "./names";
import { predicateIn } from "./predicates";
import { frequencyIn, quantityIn } from "./quantities";
import { relationIn, useOf } from "./relations";
import { keyOf, type Topic, topicOf, withoutAdverbs } from "./topic";
import { isMeasured, type Value, valueIn } from "./values";

const COPULA = /^(?<head>.*?)(?<not>不再|并?不)?(?<verb>(?<![但于总凡])是|(?<![呼])名?叫做?)(?<value>.+)$/;
/** These are as often something else, so they count only beside a clear attribute or value. */
const WEAK_COPULA =
  /^(?<head>.+?)(?<not>不再|不)?(?:(?:设置?|安排|配置|限制|固定|定)[为成在]|(?<![作因认以行成称视])为(?!了)|等于|(?<![现正所存])(?<at>在)(?!线)|(?<!\d):(?!\/\/)|=)(?<value>.+)$/;
const LATIN_AT_END = /^(?<head>.*[^ -~])(?<value>[a-z/~.][ -~]*)$/i;
const STANDARD = /^(?<head>.+?)(?<![可所难予])以(?<value>[^前后上下内及].*?)作?为(?<attribute>[^例主]{1,4})$/;
const PREMISES = /(?:办公室|办公点|公司|总部|家|工位|机房|仓库|店)$/;
const LONGEST_NAME = 16;

/** Reads a clause that says how something is. */
export function stateIn(clause: string): Fact[] {
  for (const read of [
    copulaIn,
    standardIn,
    frequencyIn,
    relationIn,
    weakCopulaIn,
    quantityIn,
    appositionIn,
  ]) {
    const facts = read(clause);
    if (facts.length > 0) return facts;
  }
  return [];
}

function copulaIn(clause: string): Fact[] {
  const { head = "", not, verb, value: text } = COPULA.exec(clause)?.groups ?? {};
  if (!text) return [];
  const stance = { denied: Boolean(not), changed: not === "不再" };
  if (/出生的?$/.test(text)) return quantityIn(head + text.replace(/的$/, ""));
  // 是 can merely stress a verb: 是用Go写的, 是在北京工作的.
  const stressed =
    /^(?:使?用|在|由|部署|基于)/.test(text) && relationIn(head + (not ?? "") + text.replace(/的$/, ""));
  if (stressed && stressed.length > 0) return stressed;
  if (/[用选]的$/.test(head))
    return useOf(head.replace(/(?:[使采选]?用|选)的$/, ""), text, { ...stance, holds: "choice" });

  const value = valueIn(scaleOf(text.slice(0, -1)) ? text.replace(/的$/, "") : text);
  const stated = topicFor(head, value);
  const topic = verb === "是" || stated.known || namesARole(head) ? stated : topicOf(head, "名字");
  const fact = { ...stance, topic, value, holds: holdsOf(head, topic, value) };
  const predicate = !topic.known && (!topic.attribute || isPerson(topic.attribute)) && predicateIn(text);
  if (predicate)
    return [
      {
        ...stance,
        topic: topicOf(head, predicate.attribute),
        value: valueIn(predicate.value),
        holds: predicate.holds,
      },
    ];

  // 小林是支付组的组长 is 支付组的组长是小林.
  const [post, holder] = [topicOf(text), valueIn(withoutAdverbs(head))];
  const isPost = post.known && keyOf(post) !== text && namesARole(post.attribute) && !topic.known;
  return isPost
    ? [{ ...stance, topic: post, value: holder, holds: namesSeveral(text) ? "many" : "one" }]
    : [fact, ...versionFacts(fact)];
}

function weakCopulaIn(clause: string): Fact[] {
  const { head = "", not, at, value: text } = WEAK_COPULA.exec(clause)?.groups ?? {};
  if (!text) return [];
  const value = valueIn(text);
  // In 在5月3日发货 the verb says which date it is.
  if (at && isMeasured(value) && !value.text.endsWith(measuresIn(value.text).at(-1)?.text ?? "")) return [];
  const stance = { value, denied: Boolean(not), changed: not === "不再" };
  const topic = topicFor(head, value);
  if (at && !/^(?:时间|位置|地址|老家|工作地点|单位|总部|截止日期|生日)$/.test(topic.attribute)) {
    const isPlace = scaleOf(text) ?? (text.includes("/") || (PREMISES.test(head) && text.length <= 6));
    const stays = !isPerson(keyOf(topic)) && keyOf(topic) !== "";
    return isPlace
      ? [
          {
            ...stance,
            topic: topicOf(head, value.shape === "address" ? "地址" : "位置"),
            holds: stays ? "one" : "maybe",
          },
        ]
      : [];
  }
  const isClear =
    topic.attribute || isMeasured(value) || value.shape === "latin" || endsLikeAnAttribute(head);
  return isClear ? [{ ...stance, topic, holds: holdsOf(head, topic, value) }] : [];
}

/** 金额以分为单位 is 金额的单位是分. */
function standardIn(clause: string): Fact[] {
  const { head = "", value, attribute } = STANDARD.exec(clause)?.groups ?? {};
  if (!value) return [];
  return [{ topic: topicOf(`${withoutAdverbs(head)}的${attribute}`), value: valueIn(value), holds: "one" }];
}

/** Notes leave the verb out: 默认分支main. */
function appositionIn(clause: string): Fact[] {
  const { head = "", value } = LATIN_AT_END.exec(clause)?.groups ?? {};
  const topic = topicOf(head);
  return value && topic.known ? [{ topic, value: valueIn(value), holds: "maybe" }] : [];
}

function holdsOf(head: string, topic: Topic, value: Value): Holds {
  if (isMeasured(value))
    return namesSeveral(head) && !topic.known && value.shape === "number" ? "many" : "one";
  const describes = /的$|之一$|^(?:一?个|一[种款位名]|很|非常|为了|因为|用[来于]|按|通过)/.test(value.text);
  if (describes || (namesSeveral(head) && !/最|唯一|默认|当前/.test(head))) return "many";
  if (isPerson(topic.attribute) || (topic.known && namesARole(topic.attribute)))
    return holdsOfHolder(value.text);
  // 是上市公司 and 是橘猫 say what kind it is, not which.
  if (value.text.length <= 4 && value.text.endsWith(head.slice(-Math.min(topic.attribute.length || 2, 2))))
    return "maybe";
  if (topic.known || (namesARole(head) && isPerson(value.text))) return "one";
  if (head.endsWith("的") && isPerson(value.text)) return "maybe";
  if (namesAnOpinion(head) || (value.shape === "words" && value.text.length > LONGEST_NAME)) return "maybe";
  if (topic.attribute || (endsLikeAnAttribute(topic.subject) && !/(?:服务|平台|组件)$/.test(topic.subject)))
    return "one";
  // With no attribute, 是 says what kind of thing the subject is, and it can be of many kinds.
  return value.shape === "latin" ? "maybe" : "many";
}

/** A name with no common surname may still be a name, while 东北人 only describes the holder of a role. */
function holdsOfHolder(text: string): Holds {
  if (isPersonalName(text) || /[组队部]$/.test(text)) return "one";
  return /^[^ -~]{2,4}$/.test(text) && !/[人的生员师士家理监长迷]$/.test(text) ? "maybe" : "many";
}
