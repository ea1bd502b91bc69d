import { plain } from "../cues/prose";
import { anyOf, pattern } from "../text/patterns";

const PLACEHOLDER = pattern`[<>{}$…]|\.{3}|\[[^\]]{0,40}\]$|\bpath/to\b|(?:^|[/_:-])${anyOf(`
  foo, bar, baz, x{2,5}, y{3,4}(?:mm\\w*)?, n{3,4}, xyz, abc, [xyz], my, your, some, example, sample, placeholder, name, filename, slug`)}(?![a-z])`;
const MADE_UP_NAME =
  /(?:^|\/)(?:use)?(?:[Mm]y|[Yy]our|[Ss]ome|Foo|Example)[A-Z]|[a-z]Name\b|(?:^|\/)[A-Z][A-Z_]{1,30}\//;

const EXAMPLE = pattern`\b(?:e\.?g\b|for (?:example|instance)|such as|like|examples?|say|named?|called|naming)\b|例如|比如|譬如|示例|命名|(?:^|[(,:])如(?!果)`;
const TO_BE_MADE = pattern`\b${anyOf(`
  creat(?:e|es|ed|ing), generat(?:e|es|ed|ing), scaffolds?, produc(?:e|es|ed), emit(?:s|ted)?, outputs?, sav(?:e|es|ed), new, add an?
  writ(?:e|es|ten)(?: \\S{1,40}){0,5} (?:to|into), cop(?:y|ies|ied), download(?:s|ed)?, compil(?:e|es|ed) to`)}\b|创建|新建|生成|输出|保存|写入|复制|新增`;
const GONE_BEFORE = pattern`\b${anyOf(`
  if there is, if (?:a|the file), optional\\w*, no, (?:never|not) (?:use|commit|add|run), avoid, instead of, rather than, removed?, deleted?
  renamed?, moved, replace[sd], formerly, previously, used to, was, old`)}\b[^,.;]{0,30}$|(?:如果|若|没有|(?:不要|禁止|不得|避免)(?:使用|用|提交|添加|运行)|删除了?|移除了?|原来|以前|旧)[^,。;]{0,6}$`;
/** These excuse a missing file wherever they stand in the sentence. */
const MAY_BE_ABSENT = pattern`\b${anyOf(`
  exists?, (?:if|when) (?:present|available|any|needed|missing), optional, \\w{0,4}ignored, untracked, not (?:committed|checked), planned, will be
  (?:is|are|was|were|been|gets?) (?:auto-?)?(?:created|generated|written|removed|deleted|renamed|moved|replaced|gone), generated(?=\\)| by)
  (?:other|another|their|upstream|separate|sibling) (?:repo\\w*|projects?), (?:user|consumer)'?s'? (?:repo\\w*|projects?|apps?)`)}\b|${anyOf(
  "存在, 如有, 可选, 已被?(?:删除|移除|废弃|改名|重命名), 自动(?:生成|创建), 忽略, 不提交",
)}`;
const POINTS_AT = pattern`(?:\b(?:see|read|consult|refer to|follow|run|(?:defined|documented|described|configured|listed|lives?|is|are) in)(?: the)? |(?:参见|详见|参考|阅读|查看|见|位于|定义在|运行) ?)\x60?(?:\./)?$`;

/** Whether a path or a script's name only stands for one that the reader is to fill in. */
export function isPlaceholder(name: string): boolean {
  return PLACEHOLDER.test(name) || MADE_UP_NAME.test(name);
}

/** Whether a sentence takes it for granted that what it names exists. An example, or a file to create, need not. */
export function presumesExistence(sentence: string, name: string): boolean {
  const [before, after] = around(sentence, name);
  const isExcused = [EXAMPLE, TO_BE_MADE, GONE_BEFORE].some((cue) => cue.test(before));
  return !isExcused && !MAY_BE_ABSENT.test(`${before} ${after}`);
}

/** Whether it sends the reader there. A bare name such as `index.ts` is otherwise as likely a convention. */
export function pointsAt(sentence: string, name: string): boolean {
  const [before] = around(sentence, name);
  return POINTS_AT.test(before.slice(-40)) && !/\b(?:each|every|its|per|nearest)\b|每个|各/i.test(sentence);
}

/** The words on each side. Other code and paths are blanked, so that `scripts/new.sh` is no word. */
function around(sentence: string, name: string): [string, string] {
  const start = Math.max(0, sentence.indexOf(name));
  const words = (text: string) =>
    plain(`_${text}_`)
      .slice(1, -1)
      .replace(/[\w.-]{0,60}[/:][\w./:-]{1,200}/g, "_");
  return [words(sentence.slice(0, start)), words(sentence.slice(start + name.length))];
}
