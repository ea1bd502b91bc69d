import { memoize } from "../../text/memoize";
import { pattern } from "../../text/patterns";
import { changeOf } from "./changes";
import { type Clause, clausesOf } from "./clauses";
import type { Fact } from "./fact";
import { type Frame, frameOf } from "./frame";
import { FORMERLY } from "./mood";
import { stateIn } from "./states";
import { keyOf, type Topic, topicOf } from "./topic";

/** One thing that a text says. With no facts and no frame it is still something that the text would lose. */
export interface Statement {
  text: string;
  facts: Fact[];
  frame?: Frame;
  /** It says how things are now: it is no event, plan or question. */
  stands?: boolean;
  /** Its facts held once. It replaces nothing, and nothing replaces it. */
  past?: boolean;
  /** Said with 也 or 还, so beside what is known. */
  additive?: boolean;
  /** It may hold only for a while, or of someone whom the text does not name. */
  loose?: boolean;
}

const LONGEST_CLAUSE = 160;
const EVENT =
  /(?<![为除])了(?![解])(?<!不了)|[去来到做用看吃见住学试读写玩当待]过(?![期滤程])|(?:耗时|花费|用时)(?<![均般常]..)|^(?:这次|本次|上次|刚才)/;
/** 了 after these tells of a state that has begun. */
const BEGUN = /(使用|采用|启用|开启|关闭|禁用|喜欢上|爱上|有|养|[设定][为成在])了/;
const ADDITIVE = /也|还(?![是在没原款])|另外?一|同时|此外|兼(?!容)|新增|额外/;
const FOR_A_WHILE =
  /暂时|临时|暂定|今[天晚](?![起开])|[这本]个?(?:周|星期|月)(?![起开])|这[几两]天|偶尔|有时/;
const NOW = /现在|目前|如今|以后|今后|[天日在周月](?:起|开始)|(?:^|的)新/;
/** A clause that only says that something changed, before the next says how. */
const HERALD =
  /^([^从]{0,20}?)(?:(?<![修更整切替转])(?:换|改(?!了))了?(?:个|新)?(?:[^!-~成为到用至回了]{1,3})?|搬了?家|跳槽|升职|离职|辞职|变|调整|更新)$/;
const PAST_WORD = pattern`${FORMERLY}的?`;
const REASON = /^(?:因为|由于|为了|考虑到)/;
const INSTEAD_OF = /^(?:而不是|而非|不是)(.+)$/;

export const statementsOf = memoize((text: string): Statement[] => {
  const statements: Statement[] = [];
  let context: Topic | undefined;
  let heralded = false;

  const clauses = clausesOf(text);
  for (const clause of clauses) {
    const herald =
      clause.mood === "present" && clause.done && clause !== clauses.at(-1) && HERALD.exec(clause.text);
    if (herald) {
      [context, heralded] = [topicOf(herald[1] ?? ""), true];
      continue;
    }
    const statement = statementOf(clause, context, heralded);
    const [fact] = statement.facts;
    if (fact) context = fact.topic;
    // An unread clause may name the subject of the next, so that one must not pass for the speaker's.
    else if (!context && !REASON.test(clause.text)) context = topicOf(clause.text.slice(0, LONGEST_CLAUSE));
    if (!absorbs(statements, statement)) statements.push(statement);
  }
  return statements;
}, 500_000);

function statementOf({ text, mood, done }: Clause, context: Topic | undefined, heralded: boolean): Statement {
  if (mood === "unreal" || text.length > LONGEST_CLAUSE || REASON.test(text)) return { text, facts: [] };
  if (mood === "past") {
    const facts = stateIn(text.replace(PAST_WORD, ""));
    return {
      text,
      past: true,
      facts: facts.map((fact) => ({ ...fact, topic: within(context, fact), denied: true })),
    };
  }

  const clause = text.replace(/^而是/, "是").replace(INSTEAD_OF, "不是$1").replace(BEGUN, "$1");
  const changes = changeOf(clause, done);
  if (changes.length === 0 && EVENT.test(clause)) return { text, facts: [] };
  const facts = (changes.length > 0 ? changes : stateIn(clause))
    .filter(({ value }) => value.key)
    .map((fact) => ({
      ...fact,
      changed: fact.changed || heralded || (done && /现在|如今/.test(text)),
      recent: NOW.test(text),
    }))
    .map((fact) => ({ ...fact, topic: within(context, fact) }));
  const unnamed = facts[0]?.topic.owner === "他" || (facts.length === 0 && /^[他她它]/.test(text));
  return {
    text,
    facts,
    stands: true,
    frame: changes.length > 0 ? undefined : frameOf((context?.subject ?? "") + clause),
    additive: changes.length === 0 && ADDITIVE.test(text),
    loose: unnamed || /暂时|临时/.test(text) || (changes.length === 0 && FOR_A_WHILE.test(text)),
  };
}

/** A clause with no subject of its own goes on about the one before. */
function within(context: Topic | undefined, { topic, holds, changed, recent, denied }: Fact): Topic {
  if (!context || (topic.subject && topic.owner !== "他") || (topic.owner && topic.owner !== "他"))
    return topic;
  if (!keyOf(topic) && (holds !== "choice" || changed || recent || denied)) return context;
  return { ...topic, owner: context.owner, subject: context.subject + topic.subject };
}

/** 不再用A,改用B and 用B,而不是A each say one thing. */
function absorbs(statements: Statement[], next: Statement): boolean {
  const last = statements.at(-1);
  const [one, other] = [last?.facts[0], next.facts[0]];
  if (!last || !one || !other || Boolean(one.denied) === Boolean(other.denied)) return false;
  const [kept, left, gone] = one.denied ? [next, last, one] : [last, next, other];
  if (!kept.facts.some(({ topic }) => keyOf(topic) === keyOf(gone.topic)) || gone.topic.attribute === "喜欢")
    return false;
  const changed = gone.changed || left.past;
  const facts = kept.facts.map((fact) => ({
    ...fact,
    from: fact.from ?? gone.value,
    changed: fact.changed || changed,
  }));
  statements[statements.length - 1] = { ...kept, facts };
  return true;
}
