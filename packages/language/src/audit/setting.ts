import { plain } from "../cues/prose";
import { wordPattern } from "../rules/choices";
import { memoize } from "../text/memoize";
import { anyOf, pattern } from "../text/patterns";
import { isWord, termsOf } from "../text/terms";

// A sentence's setting is the headings and lead-ins above it, outermost first. They can turn or limit its meaning.

const FORBIDS = pattern`^[^a-z\u4e00-\u9fff]{0,6}(?:(?:you |things to |what )?(?:must |should |will )?(?:never(?: do)?|(?:do )?not(?: to do)?|do nots|don'ts|avoid|forbidden|prohibited|banned)(?: (?:the following|these|this|actions|patterns|practices))?|(?:绝对|严格)?(?:禁止|严禁|不要|避免|不得)(?:事项|行为|做的事|做)?)[:.! ]{0,3}$`;
const SHOWS_EXAMPLES = pattern`\b${anyOf(`
  examples?, samples?, for instance, e\\.g, bad, wrong, incorrect, anti-?patterns?, mistakes?, templates?, proposed, planned,
  roadmap, future, todo, changelog, history, deprecated, removed, obsolete, one of, either, alternatives?`)}\b|${anyOf(
  "示例, 例子, 例如, 举例, 反例, 错误(?:写法|做法|示范), 模板, 计划, 规划, 待办, 废弃, 历史, 更新日志",
)}`;
const CROSSED_OUT = /^[❌✗✘🚫⛔]/u;
const ATTENTION =
  /^(?:[^\p{L}\d`"'@./]{1,6}|\[[ x]\] |(?:important|critical|note|warning|rule|remember|reminder|重要|注意|警告|规则)[:!] ?){1,4}/iu;

/** Headings that sort instructions by theme, and so do not limit where they hold. */
const THEME = wordPattern(
  anyOf(`
    (?:claude|agents)(?:\\.local)?\\.md, claude, codex, cursor, agents?, ai, cod(?:e|ing), styles?, conventions?, rules?, general, guide\\w*,
    standards?, instructions?, notes?, project, repo\\w*, overview, git, commits?, workflows?, test(?:s|ing)?, tool\\w*, commands?, setup,
    develop\\w*, format\\w*, lint\\w*, quality, best, practices?, important, key, core, common, misc\\w*, other, always, never, must, avoid,
    principles?, preferences?, packages?, manage\\w*, dependenc\\w+, install\\w*, build\\w*, tech, stack, environment, getting, started, team,
    项目, 通用, 规则, 规范, 约定, 代码, 编码, 风格, 开发, 指南, 说明, 提交, 流程, 测试, 工具, 命令, 注意, 事项, 其他, 基本, 要求, 依赖, 环境, 禁止, 技术栈`),
);
/** Headings that plainly do. */
const CIRCUMSTANCE = wordPattern(
  anyOf(`
    python, go(?:lang)?, rust, java, kotlin, swift, ruby, php, sql, yaml, shell, bash, makefiles?, css, markdown, front-?end, back-?end,
    mobile, ios, android, windows, macos, linux, legacy, production, staging, ci, docker, e2e, when, if, unless, except\\w*, options?, during,
    for [a-z]{1,30}, [\\w.-]{1,40}/[\\w./*-]{0,60}, 前端, 后端, 移动端, 生产, 旧版, 例外, 如果, 方案, 时:?$`),
);

const limitsOf = memoize((setting: string) => {
  const lower = plain(setting).toLowerCase();
  return {
    topics: termsOf(lower.replace(THEME, " ")).filter((term) => isWord(term) && !/^\d+$/.test(term)),
    circumstances: [...new Set(lower.match(CIRCUMSTANCE))].sort().join(),
  };
}, 200_000);

/** The sentence as it would have to be written to stand alone: under "Never:", "Push to main" forbids. */
export function standingAlone(sentence: string, above: string | undefined): string {
  const bare = plain(sentence).replace(ATTENTION, "");
  const isForbidden = CROSSED_OUT.test(sentence) || FORBIDS.test(plain(above ?? ""));
  if (!isForbidden || /\b(?:not?|never|avoid)\b|[不别勿禁]|避免/i.test(bare)) return bare;
  return /^[\u4e00-\u9fff]/.test(bare)
    ? `不要${bare}`
    : `Never ${bare.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}`;
}

/** Whether what stands here is shown, planned or past, and so neither asked for nor said to exist. */
export function isIllustration(setting: string[]): boolean {
  return setting.some((text) => SHOWS_EXAMPLES.test(text));
}

/** False for "Backend" and "Frontend", under which different rules are no contradiction. */
export function holdInSameCases(first: string[], second: string[]): boolean {
  const [ours, theirs] = [limitsBeside(first, second), limitsBeside(second, first)];
  return (
    ours.circumstances === theirs.circumstances && (ours.topics.length === 0 || theirs.topics.length === 0)
  );
}

function limitsBeside(setting: string[], other: string[]): ReturnType<typeof limitsOf> {
  return limitsOf(setting.filter((text) => !other.includes(text)).join("\n"));
}
