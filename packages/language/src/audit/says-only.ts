import { plain } from "../cues/prose";
import { wordPattern } from "../rules/choices";
import { anyOf, escaped } from "../text/patterns";
import { termsOf } from "../text/terms";

/** What a sentence about each kind of fact may say besides, and still add nothing to the code. */
const FILLER = {
  dependency: `
    depend\\w*, versions?, v, librar(?:y|ies), packages?, framework, installed, pinned, built, written, listed, dev, package\\.json,
    unit, test(?:s|ing)?, runner, orm, lint\\w*, format\\w*, bundl\\w+, validation, 依赖, 版本号?, 库, 框架, 基于, 安装, 单元, 测试`,
  script:
    "scripts?, commands?, run(?:s|ning)?, executes?, calls?, npm, pnpm, yarn, bun, make, just, package\\.json, 脚本, 命令, 运行, 执行, 通过",
  manager:
    "packages?, manage\\w*, dependenc\\w+, deps, install\\w*, lock ?file, 包, 管理器?, 工具, 依赖, 安装",
  file: "files?, folders?, director(?:y|ies), exists?, lives?, located, kept, found, contains?, root, under, 文件夹?, 目录, 位于, 存在, 放, 根",
};
const COMMON = `
  us(?:e|es|ed|ing), project, repo\\w*, codebase, app, team, currently, via,
  我们, 本, 这个, 该, 项目, 仓库, 目前, 当前, 使用, 采用, 作为, 一个, [用是的了为在有里中下做来]`;
const WORDS = new Map(
  Object.entries(FILLER).map(([fact, words]) => [fact, wordPattern(anyOf(`${words}, ${COMMON}`))]),
);
/** Stop words, and so invisible among terms, that make a sentence a rule, a reason, a denial or a memory of the past. */
const SAYS_MORE =
  /\b(?:not?|nor|but|because|so|if|when|while|must|should|will|would|was|were|had|did|used to)\b/;

export type CodeFact = keyof typeof FILLER;

/**
 * Whether a text says nothing but that `names` are there. Words of `implied`, such as the parts of a path, add
 * nothing either. A reason, a purpose or another version does, and then the text is worth keeping.
 */
export function saysOnly(text: string, fact: CodeFact, names: string[], implied = ""): boolean {
  let rest = plain(text).toLowerCase();
  for (const name of names.toSorted((a, b) => b.length - a.length)) {
    const literal = escaped(name.toLowerCase());
    const without = rest.replace(new RegExp(String.raw`(?<![\w/-])${literal}(?![\w/-]|\.\w)`, "g"), " ");
    if (without === rest) return false;
    rest = without;
  }
  const known = new Set(termsOf(implied));
  const unexplained = termsOf(rest.replace(WORDS.get(fact) ?? "", " ")).filter((term) => !known.has(term));
  return unexplained.length === 0 && !SAYS_MORE.test(rest);
}
