import { pattern } from "../../text/patterns";
import { endsLikeAnAttribute, namesAnOpinion, namesARole, namesSeveral } from "./attributes";
import { type Fact, type Holds, topicFor, versionFacts } from "./fact";
import { measuresIn } from "./measures";
import { isPerson, isPersonalName, scaleOf } from "./names";
import { predicateIn } from "./predicates";
import { relationIn, useOf } from "./relations";
import { keyOf, type Topic, topicOf, withoutAdverbs } from "./topic";
import { isMeasured, type Value, valueIn } from "./values";

const COPULA = /^(?<head>.*?)(?<not>不再|并?不)?(?<verb>(?<![但于总凡])是|(?<![呼])名?叫做?)(?<value>.+)$/;
/** These are as often something else, so they count only beside a clear attribute or value. */
const WEAK_COPULA =
  /^(?<head>.+?)(?<not>不再|不)?(?:(?:设置?|配置|限制|固定|定)[为成在]|(?<![作因认以行成称视])为(?!了)|等于|(?<![现正所存])(?<at>在)(?!线)|(?<!\d):(?!\/\/)|=)(?<value>.+)$/;
const LATIN_AT_END = /^(?<head>.*[^ -~])(?<value>[a-z/~.][ -~]*)$/i;
const PREMISES = /(?:办公室|办公点|公司|总部|家|工位|机房|仓库|店)$/;
const FREQUENCY =
  /^(?<head>.*?)每隔?(?<period>[\d一二两三四五六七八九十半]{0,3}个?(?:秒|分钟|小时|天|周|月|年))(?<act>[^\d一二三四五六日]{0,8})[一1]次$/;
const LONGEST_NAME = 16;

/** Words around a measure that say nothing of what is measured. */
const LEADING = /(?:每个?[天日周月年]?|[是为有在于定约满]|安排|设置?|达到?|:)+$/;
const TRAILING = /^(?:左右|以内|之内|之?[后前内]|整|准时|自动|就|会)*(?:开始|举行|召开|进行|开)?/;
const LIMIT = /(?:最[多少大小长短高低]|至[多少]|超过|[高低少多大小]于|[到至])$/;
const LISTING = /支持|兼容|包[含括]|喜欢|可以|提供|买|送|拿|吃|喝/;
const IMPLIED_BY_VERB: Record<string, string> = {
  过期: "有效期",
  失效: "有效期",
  有效: "有效期",
  保留: "保留期",
  保存: "保留期",
  截止: "截止日期",
  出生: "生日",
  过生日: "生日",
};
const MEASURING_VERB = pattern`(?:${Object.keys(IMPLIED_BY_VERB).join("|")})$`;

/** Reads a clause that says how something is. */
export function stateIn(clause: string): Fact[] {
  for (const read of [copulaIn, frequencyIn, relationIn, weakCopulaIn, measureIn, appositionIn]) {
    const facts = read(clause);
    if (facts.length > 0) return facts;
  }
  return [];
}

function copulaIn(clause: string): Fact[] {
  const { head = "", not, verb, value: text } = COPULA.exec(clause)?.groups ?? {};
  if (!text) return [];
  const stance = { denied: Boolean(not), changed: not === "不再" };
  if (/出生的?$/.test(text)) return measureIn(head + text.replace(/的$/, ""));
  // 是 can merely stress a verb: 是用Go写的, 是在北京工作的.
  const stressed =
    /^(?:使?用|在|由|部署|基于)/.test(text) && relationIn(head + (not ?? "") + text.replace(/的$/, ""));
  if (stressed && stressed.length > 0) return stressed;
  if (/用的$/.test(head))
    return useOf(head.replace(/[使采]?用的$/, ""), text, { ...stance, holds: "choice" });

  const value = valueIn(scaleOf(text.slice(0, -1)) ? text.replace(/的$/, "") : text);
  const stated = topicFor(head, value);
  const topic = verb === "是" || stated.known ? stated : topicOf(head, "名字");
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
  const stance = { value, denied: Boolean(not), changed: not === "不再" };
  const topic = topicFor(head, value);
  if (at && !/^(?:时间|位置|地址|老家|工作地点|单位|总部|截止日期|生日)$/.test(topic.attribute)) {
    const isPlace = scaleOf(text) ?? (text.includes("/") || (PREMISES.test(head) && text.length <= 6));
    const stays = !isPerson(keyOf(topic)) && keyOf(topic) !== "";
    return isPlace ? [{ ...stance, topic: topicOf(head, "位置"), holds: stays ? "one" : "maybe" }] : [];
  }
  const isClear =
    topic.attribute || isMeasured(value) || value.shape === "latin" || endsLikeAnAttribute(head);
  return isClear ? [{ ...stance, topic, holds: holdsOf(head, topic, value) }] : [];
}

/** A clause with a measure in it is about all its other words: 日志保留30天. */
function measureIn(clause: string): Fact[] {
  const measures = measuresIn(clause);
  const last = measures.at(-1);
  if (!last) return [];
  const previous = measures.at(-2);
  const first =
    last.shape === "clock" && previous && previous.start + previous.text.length === last.start
      ? previous
      : last;
  const end = last.start + last.text.length;
  const value = valueIn(clause.slice(first.start, end));
  const before = withoutAdverbs(withoutAdverbs(clause.slice(0, first.start)).replace(LEADING, ""));
  const after = clause.slice(end).replace(TRAILING, "");
  if (/^一[个名位条只件张份台次]$/.test(value.text) && after) return [];

  const topic = measuredTopic(before + after, value);
  // In 订单41 the number is a name.
  if (value.shape === "number" && !topic.known && !LIMIT.test(before) && !/[数量率限值]$/.test(before))
    return [];
  if (LISTING.test(before) && !/最[多大]|上限/.test(before)) return [{ topic, value, holds: "many" }];
  // What someone does at one time, they may do at another too.
  const recurs =
    topic.attribute === "时间" &&
    value.shape !== "duration" &&
    after !== "" &&
    (isPerson(topicOf(before).subject) || !keyOf(topicOf(before)));
  const isCondition =
    after.length > 5 ||
    (after !== "" &&
      /[过于满到]$/.test(clause.slice(0, first.start)) &&
      !/clock|date|weekday/.test(value.shape));
  return [{ topic, value, holds: recurs || isCondition || (!before && after) ? "maybe" : "one" }];
}

/** 令牌7天后过期 gives the same topic as 令牌的有效期是7天. */
export function measuredTopic(phrase: string, value: Value): Topic {
  const verb = MEASURING_VERB.exec(phrase);
  return verb ? topicOf(phrase.slice(0, verb.index), IMPLIED_BY_VERB[verb[0]]) : topicFor(phrase, value);
}

/** 每小时备份一次 gives a frequency. */
function frequencyIn(clause: string): Fact[] {
  const { head = "", period, act = "" } = FREQUENCY.exec(clause)?.groups ?? {};
  if (!period) return [];
  const value = valueIn(
    /^[\d一二两三四五六七八九十半]/.test(period) ? period : `1${period.replace(/^个?月/, "个月")}`,
  );
  return [{ topic: topicOf(withoutAdverbs(head) + act, "频率"), value, holds: "one" }];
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
    return isPersonalName(value.text) || /[组队部]$/.test(value.text) ? "one" : "many";
  // 是上市公司 and 是橘猫 say what kind it is, not which.
  if (value.text.length <= 4 && value.text.endsWith(head.slice(-Math.min(topic.attribute.length || 2, 2))))
    return "maybe";
  if (topic.known) return "one";
  if (head.endsWith("的") && isPerson(value.text)) return "maybe";
  if (namesAnOpinion(head) || (value.shape === "words" && value.text.length > LONGEST_NAME)) return "maybe";
  if (topic.attribute || (endsLikeAnAttribute(topic.subject) && !/(?:服务|平台|组件)$/.test(topic.subject)))
    return "one";
  // With no attribute, 是 says what kind of thing the subject is, and it can be of many kinds.
  return value.shape === "latin" ? "maybe" : "many";
}
