import { normalize } from "../text/normalize";
import { anyOf, pattern } from "../text/patterns";
import { type Cue, cueOf, findCue } from "./cue";

const FILE = String.raw`[\w./-]{1,100}\.${anyOf("[cm]?[jt]sx?, py, go, rs, java, kt, rb, php, c, h, cpp, cs, swift, vue, sql, sh")}\b`;
const PATH = String.raw`\x60?(?:${FILE}|(?:src|lib|apps?|packages|internal|pkg|cmd)/[\w./-]{0,100})`;
const SYMBOL = anyOf(
  "function, method, class, interface, type, constant, variable, component, hook, enum, struct, handler",
);
const HASH = String.raw`\x60?(?=[a-f]{0,39}\d)[\da-f]{7,40}\b\x60?`;
const CHANGED = anyOf(
  "changed, added, removed, renamed, modified, updated, fixed, touched, introduced, moved, bumped, deleted, refactored, merged",
);
const SAME_LINE = "[^\\n]";

const READABLE_FROM_CODE = [
  pattern`\b(?:defined|declared|implemented|exported|located) (?:in|at|from|under) (?:the )?(?:file )?${PATH}`,
  pattern`(?:\b${SYMBOL}\b|\(\))${SAME_LINE}{0,40}? (?:is|lives|sits|can be found) (?:in|at|under) ${PATH}`,
  new RegExp(String.raw`\b[a-zA-Z][a-z]{1,20}[A-Z_]\w{1,40}\x60? (?:is|lives) in ${PATH}`),
  pattern`(?:\b${SYMBOL}|\(\)|\b(?:bug|logic|check|call|error|code|loop|import))${SAME_LINE}{0,60} (?:on|at) lines? \d+|\blines? \d+(?:-\d+)? (?:of|in) ${PATH}|\.(?:[jt]sx?|py|go|rs|java|rb)(?::| line )\d+`,
  pattern`\.(?:[jt]sx?|py|go|rs|java|rb)\x60? (?:exports|imports|defines|contains|declares|has \d+ lines)\b`,
  pattern`(?:\b(?:folder|directory|dir)|\w/\x60?) (?:contains|has|holds|includes|consists of)\b${SAME_LINE}{0,80}?(?:,|\bfiles\b|\.\w{2,3}\b)`,
  pattern`\b(?:folder|directory|project|repo) (?:structure|layout|tree)(?: is|:)`,
  pattern`\b${SYMBOL} \S{1,60} (?:takes|accepts|has) \w+ (?:arguments?|parameters?|methods|fields)\b|\w\(\)\x60? (?:takes|accepts|calls) `,
  pattern`\b(?:commit ${HASH}|(?:last|latest) commit|${HASH}(?=,? (?:\w+ )?${CHANGED}))(?: by \w+)?(?::|,? (?:\w+ )?${CHANGED})|\b${CHANGED}\b${SAME_LINE}{0,60}? in commit ${HASH}`,
  pattern`(?:定义|声明|实现)[在于] ?(?:文件 ?)?${PATH}|(?:函数|方法|类|组件|接口)${SAME_LINE}{0,30}?(?:位于|在) ?${PATH}|在 ?${PATH}\x60? ?(?:文件)?[中里]?(?:定义|声明|实现)`,
  pattern`第 ?\d+ ?行|(?:目录|文件夹)[下里中]面?(?:有|包含|包括)|(?:目录|文件夹)包含|目录结构(?:是|如下|为|:)`,
  pattern`(?:提交|commit) ?${HASH} ?[中里]?(?:修改|改|新增|添加|删除|修复|重命名|更新|把)|${HASH} ?(?:这[次个])?提交`,
];

/** The code shows what is there. It does not show why, or what to beware of. */
const INSIGHT = pattern`^(?:to|how to|if|when|run|use) |\b${anyOf(`
  because, since, so that, so, due to, otherwise, in order to, to (?:avoid|prevent|keep), reason, why, but, however,
  despite, although, instead, must, never, always, should, do not, don't, only, not, beware, careful, gotcha, caveat,
  warning, workaround, on purpose, deliberately, intentionally, deprecated, generated, unless, silently, broke, caused`)}\b|${anyOf(`
  因为, 由于, 所以, 原因, 为了, 以免, 否则, 避免, 但, 不过, 必须, 不要, 不能, 不是, 别, 禁止, 注意, 小心, 坑, 故意, 导致, 废弃, 只能`)}`;

/** Lines of a stack trace, a diff, a git log, a listing or source code. */
const MACHINE_LINES = [
  /^at \S.*(?::\d+|\))$|^File ".*", line \d+|^Traceback \(|^Caused by: |^[\w.]*(?:Error|Exception)\b(?::|$)|^panic: |^goroutine \d/,
  /^(?:diff --git|index [\da-f]+\.\.|--- |\+\+\+ |@@ |commit [\da-f]{7}|Author: |Date: |[\da-f]{7,40} )|^[+-](?![ \d])|^\+ /,
  /^[│├└|]|^[d-][rwx-]{9}|^total \d+$|^[\w.-]*[/.][\w./-]*\w\/?$|^[\w.-]+\/$/,
  /[{}([]$|[)\]'"\w];$|^[})\]]|^(?:import|export|const|let|var|def|class|func|fn|return|from|package|#include) [^,]*[=({'":<]/,
];
const CODE_BLOCK = /```[^\n`]*\n[\s\S]*?(?:```|$)/g;
/** Indented text belongs to the dump, as the message in a git log does. */
const UNINDENTED_LINE = /^\S/m;
const MIN_DUMP_LINES = 3;
const LONGEST_LINE = 300;

/** Finds what an agent can read off the code or its history in seconds, and what goes stale with it. */
export function findDerivable(text: string): Cue | undefined {
  const whole = normalize(text);
  const fenced = (whole.match(CODE_BLOCK) ?? []).flatMap(linesOf).filter((line) => !line.startsWith("```"));
  const unfenced = whole
    .replace(CODE_BLOCK, "\n")
    .split("\n")
    .filter((line) => line.trim());
  const machine = [...fenced.map((line) => line.trim()), ...unfenced.filter(isMachineLine)];
  const prose = unfenced.filter((line) => !isMachineLine(line)).join("\n");

  if (machine.length >= MIN_DUMP_LINES) {
    // A comment in the code can carry the reason as well as a sentence beside it can.
    const comments = machine.flatMap((line) => /(?:^|\s)(?:\/\/|#) .*/.exec(line) ?? []).join("\n");
    return INSIGHT.test(`${prose}\n${comments}`)
      ? undefined
      : cueOf(machine[0] ?? "", !UNINDENTED_LINE.test(prose));
  }
  if (INSIGHT.test(whole)) return undefined;
  return fenced[0] && prose === "" ? cueOf(fenced[0], false) : findCue(whole, READABLE_FROM_CODE, false);
}

function linesOf(block: string): string[] {
  return block.split("\n").filter((line) => line.trim());
}

function isMachineLine(line: string): boolean {
  const content = line.trim().slice(0, LONGEST_LINE);
  const isIndentedCode =
    /^(?: {2}|\t)/.test(line) && /\w\(|[=:] |^return\b/.test(content) && !/^[-*\d]/.test(content);
  return isIndentedCode || MACHINE_LINES.some((shape) => shape.test(content));
}
