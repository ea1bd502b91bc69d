import { anyOf, pattern } from "@memwarden/language/text/patterns";
import { cut, type Phrase, phraseOf } from "./phrase";

/** `heading` is the line that introduces the list to which the sentence belongs. */
export type Sentence = Phrase & { asks: boolean; heading?: string; paragraph: number };

const FENCE = /^\s{0,8}(?:```|~~~)/;
const BULLET = /^(?:[-*•+] |\d{1,2}(?:[.)] |[、）]|\.(?=[\u4e00-\u9fff])))(?:\[([ xX])\] )?/;
const PASTED = [
  /^(?:>|\$ |\/\/|\/\*|\||@@|[+-]{3}|[{}\]]|<\/?[a-z][\w-]*[ >]|at \S+ \(|at \S+:\d|File ")/,
  /^\[?(?:\d{4}-\d\d-\d\d[T ]\d\d:|\d\d:\d\d:\d\d|(?:INFO|WARN(?:ING)?|ERROR|DEBUG|TRACE|FATAL|FAIL|PASS)\b)/,
  /^(?:npm (?:ERR!|WARN|error|warn)|Traceback |[\w.]{0,40}(?:Error|Exception):|(?:error|warning|fatal|hint)(?:\[\w+\])?:)/,
  /[{}]$|\);$|^(?:const|let|var) \w+ =|^(?:def|function) \w+\(/,
];
/** Patterns read a sentence more than once, so bounding it keeps a huge turn linear. */
const MAX_LENGTH = 600;
/** The middle of a turn with more sentences than this at both ends is a pasted document. */
const READ_AT_EACH_END = 200;
const SENTENCE = new RegExp(
  String.raw`(?:\b(?:e\.g|i\.e|vs|approx|Mrs?|Ms|Dr)\.|[^.!?。]|[.!?](?=[\w./\\*=)-])|(?<= )\.(?=\S)){1,${MAX_LENGTH}}[.!?。]*`,
  "g",
);
const AUXILIARY = anyOf("is, are, was, were, do, does, did, can, could, should, would, will, have, has");
const QUESTION = [
  /\?[!?]*$|[吗呢][.!。]?$|是不是|有没有|要不要|^(?:请问|为什么|为啥|怎么|如何)/,
  pattern`^(?:(?:what|why|how|where|who|which|when) ${AUXILIARY}|(?!do (?:it|this|that|the)|have )${AUXILIARY} (?:I|we|you|it|there|the|this|that))\b`,
];

/** The speaker's own sentences: not code, logs or quoted lines. */
export function sentencesOf(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let heading: string | undefined;
  let paragraph = 0;
  for (const line of ownLines(text)) {
    if (!line) {
      paragraph++;
      continue;
    }
    const bullet = BULLET.exec(line);
    const whole = phraseOf(line.slice(bullet?.[0].length).replace(/^#{1,6} |\*\*(?![/.])/g, ""));
    const box = bullet?.[1] && (bullet[1] === " " ? "TODO" : "Done");
    for (const { 0: form, index } of whole.form.matchAll(SENTENCE)) {
      const phrase = cut(whole, index, index + form.length);
      const asks = QUESTION.some((question) => question.test(form.trim()));
      if (phrase.text)
        sentences.push({ ...phrase, asks, paragraph, heading: bullet ? box || heading : undefined });
    }
    if (!bullet) heading = /^#|[:：]$|\*\*$/.test(line) ? sentences.at(-1)?.form : undefined;
  }
  if (sentences.length > 2 * READ_AT_EACH_END)
    sentences.splice(READ_AT_EACH_END, sentences.length - 2 * READ_AT_EACH_END);
  return sentences;
}

function ownLines(text: string): string[] {
  let fenced = false;
  return text.split("\n").flatMap((raw) => {
    if (FENCE.test(raw) && raw.lastIndexOf("```") <= raw.indexOf("```")) {
      fenced = !fenced;
      return [];
    }
    const line = raw.replace(/\s+/g, " ").trim();
    const isIndentedCode = /^(?: {4}|\t)/.test(raw) && /[=(){};]/.test(line) && !BULLET.test(line);
    return fenced || isIndentedCode || PASTED.some((pasted) => pasted.test(line)) ? [] : [line];
  });
}
