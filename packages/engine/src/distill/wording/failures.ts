import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { withoutConnective } from "./clauses";
import { after, around, cut, type Phrase } from "./phrase";

/** `step` is missing when the speaker says only "that didn't work". */
export type Failure = { step?: string; reason: string };

const TRIED = pattern`^(?:(?:I|we)(?:'ve| have)? )?(?:(?:also|already|first|then|just|even) )*(?:tried|attempted)(?: to)? |^(?:我们?)?(?:也|又|先|已经|刚才?|之前)*(?:尝试[了过]*|试[了过]+)(?:一下|下)?`;
const NO_GOOD = anyOf(String.raw`
  (?:did|does|do|wo|has|have|is|will)(?:n'?t| not) (?:\w+ly |seem to )?(?:work|help|fix|solve|resolve|change anything|make (?:a|any) difference)(?:ed|ing)?,
  (?:made|makes) (?:no difference|(?:it|things) worse), (?:had|has) no effect, no (?:luck|good|dice|success), to no avail,
  (?<=^\w+ing .{1,80})(?:fails(?= (?:with|because))|ran out of \w+|timed out|crashed|broke), (?:was|is) a dead end, backfired, (?<!\b(?:the|a|of|\d|no \w+|none|nothing|any) )failed(?= (?:because|with|due|on|since|as|again|too|to)\b|[:,;]| [—–-]|$)`);
const CHINESE_NO_GOOD = anyOf(`
  行不通, 不行, 没有?用(?![到过户上]), 不管用, 不起作用, 没有?效果, 无效(?![的数参]), 没有?成功, 没有?解决, 失败了, 失败(?=[,:]|$), 不好使, 不奏效, 没有?生效`);
const VERDICT = pattern`\b${NO_GOOD}\b|${CHINESE_NO_GOOD}`;
const SETBACK = pattern`${VERDICT.source}|\b(?:still|same|not|no|never|cannot|fail\w*|errors?|broke\w*|crash\w*|hangs?|hung|timed? out|threw|throws|rejected|refused|denied|too \w+|worse)\b|n't\b|还是|仍然|依然|报错|失败|超时|不|没`;
const SUCCESS =
  /(?<!not |n't |never )\b(?:worked|works|fixed it|passe[sd]|succeeded|did the trick)\b|(?<![没不]|没有)(?:成功|可以了|好了|通过了|解决了)/i;
const BUT = /,? (?:but|however|yet|though|only to)\b,? ?|,?(?:但是?|可是|不过|结果)/i;
const BECAUSE = /\b(?:because(?: of)?|since|due to)\b|因为|原因是|由于/i;
const PRONOUN =
  /^(?:(?:it|that|this|which|they|nope|no|still|also|sorry|unfortunately|hmm|but|and|one|approach|fix|change|either)\b[, ]*|[这那]样?(?:个|做)?|还是|也|都|仍然|依然|但是?|,)*$/i;
const CHANGED =
  /^(?:I|we)(?:'ve| have)? (?:also |just )?(?:\w+ed|set|ran|reran|rebuilt|rewrote)\b|^[^,]{1,12}[了过]/i;
const PERSISTS =
  /\bstill (?!need|have to|to do)|\bsame (?:error|result|problem|failure)|\b(?:persists|broke|no change)\b|(?:还是|仍然?|依然)(?:会|一样|报|超时|失败|不|没|挂|崩)/i;
const SUPPOSING =
  /\b(?:if|unless|when|whenever|whether|in case|might|may|should)\b|如果|要是|万一|假如|的话|可能|行不行/i;

/** A failed attempt that a sentence reports. `previous` is the sentence before, which may name the attempt. */
export function failureIn(sentence: Phrase, previous?: Phrase): Failure | undefined {
  const phrase = withoutConnective(sentence);
  if (TRIED.test(phrase.form)) return outcomeOfAttempt(after(phrase, TRIED));

  const [change, outcome] = (CHANGED.test(phrase.form) && around(phrase, BUT)) || [];
  if (change && outcome && (PERSISTS.test(outcome.form) || VERDICT.test(outcome.form)))
    return { step: change.text, reason: reasonIn(outcome) };

  const attempt = previous && attemptIn(previous);
  const verdict = VERDICT.exec(phrase.form);
  if (!verdict) {
    const isOutcome = attempt && SETBACK.test(phrase.form) && !SUCCESS.test(phrase.form);
    return isOutcome ? { step: attempt, reason: reasonIn(phrase) } : undefined;
  }
  const subject = cut(phrase, 0, verdict.index);
  if (SUPPOSING.test(subject.form)) return undefined;
  const reason = reasonIn(cut(phrase, verdict.index));
  if (PRONOUN.test(subject.form)) return { step: attempt, reason };
  const [step = subject] =
    around(
      subject,
      pattern`${BUT.source}|,? (?:and |which )?(?:it|that|which)$|(?: still| also|也|还是|都|我?也?试[过了]+)$`,
    ) ?? [];
  return { step: step.text, reason };
}

/** "Didn't work" says that it failed, and leaves the why to the next sentence. */
export function explainsNothing(reason: string): boolean {
  return reason.replace(VERDICT, "").replace(/\b(?:it|that|either)\b|[也都\s]/gi, "") === "";
}

/** What a sentence says was tried, when it leaves the outcome to the next. */
function attemptIn(sentence: Phrase): string | undefined {
  const phrase = withoutConnective(sentence);
  const isOpen = TRIED.test(phrase.form) && !failureIn(sentence) && !SUCCESS.test(phrase.form);
  return isOpen ? after(phrase, TRIED).text : undefined;
}

function outcomeOfAttempt(attempt: Phrase): Failure | undefined {
  const contrast = around(attempt, BUT);
  const verdict = VERDICT.exec(attempt.form);
  const [step, outcome] =
    contrast ??
    around(attempt, /[,;:] ?(?:and )?| [—–-] |—| and (?=(?:it|that|got|the)\b)/) ??
    (verdict ? [cut(attempt, 0, verdict.index), cut(attempt, verdict.index)] : []);
  if (!step?.text || !outcome?.text) return undefined;
  const isSetback = SETBACK.test(outcome.form);
  if (SUCCESS.test(outcome.form) ? !VERDICT.test(outcome.form) : !contrast && !isSetback) return undefined;
  return { step: step.text, reason: reasonIn(outcome) };
}

/** The explanation where there is one, or else the outcome itself. */
function reasonIn(outcome: Phrase): string {
  const [symptom, cause] = around(outcome, BECAUSE) ?? [];
  if (symptom && cause?.text) return VERDICT.test(symptom.form) || !symptom.text ? cause.text : outcome.text;
  const verdict = VERDICT.exec(outcome.form);
  if (/^fail(?:s|ed) with /i.test(outcome.form)) return after(outcome, / with /).text;
  if (!verdict || !PRONOUN.test(cut(outcome, 0, verdict.index).form)) return outcome.text;
  const end = verdict.index + verdict[0].length;
  const detail = /[,:;—–]| - /.exec(outcome.form.slice(end));
  return (detail && cut(outcome, end + detail.index + detail[0].length).text) || outcome.text;
}
