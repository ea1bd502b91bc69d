import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { clausesOf } from "../../distill/wording/clauses";
import { after } from "../../distill/wording/phrase";
import { sentencesOf } from "../../distill/wording/sentences";
import { strengthOf } from "./durable";
import type { Draft, Spoken } from "./lesson";

const FOUND = pattern`^(?:${anyOf(`
  I (?:found|confirmed|verified|noticed|discovered|see|can see)(?: that)?, (?:it )?turns out(?: that)?, note that, found it, confirmed, for reference`)}[,:]? |我?(?:发现|确认了?|查到|注意到)[,:]?|原来)`;
/** A finding is about this project, where "Postgres uses MVCC" is a lecture. */
const OF_THE_PROJECT =
  /^(?:the|this|our|all|CI|staging|production|deploys|tests|migrations)\b|^(?:这个|本|该)?(?:项目|仓库)|^[^,]{0,12}(?:环境|服务|数据库|接口|测试|部署|CI)/i;
/** The assistant's own doings, its advice, and its account of the user. */
const NO_FINDING =
  /\b(?:I|you|your|user|now|new|must|always|never|prefers?|wants?)\b|[我你您]|用户(?:喜欢|偏好|想)|现在|已|必须|建议/i;
const MAX_FINDINGS = 3;

/** Lasting facts that the assistant reports. They count only once another session bears them out. */
export function lessonsFromAssistant({ text, index }: Spoken): Draft[] {
  return sentencesOf(text)
    .filter((sentence) => !sentence.asks && sentence.heading === undefined)
    .map((sentence) => after(sentence, FOUND))
    .filter(({ form }) => OF_THE_PROJECT.test(form))
    .flatMap(clausesOf)
    .filter((clause) => !NO_FINDING.test(clause.form) && strengthOf(clause) === "firm")
    .slice(0, MAX_FINDINGS)
    .map((clause) => ({
      text: clause.text,
      kind: "fact",
      evidence: "inferred",
      turns: [index],
      firm: false,
    }));
}
