import { listOf } from "../text/patterns";

/** Options of which a team picks one, and the words for the matter that they settle. */
export type Family = { options: RegExp[]; matter: RegExp };

/** One family a line: its options, then after "=" the words that add nothing once an option is named. */
const FAMILIES = String.raw`
  tabs?|制表符; spaces?|空格 = indent\w*|缩进
  single[- ]quot\w+|单引号; double[- ]quot\w+|双引号 = strings?|literals?|字符串
  npm; pnpm; yarn; bun = install\w*|packages?|manage\w*|dependenc\w+|deps|安装|依赖|包|管理器?|工具|装
  pip; poetry; uv; pipenv; conda = install\w*|packages?|manage\w*|dependenc\w+|deps|python|安装|依赖|包|管理器?|工具|装
  jest; vitest; mocha; jasmine = unit|test\w*|runner|framework|run|单元|测试|框架|单测|跑
  pytest; unittest = unit|test\w*|runner|framework|run|python|单元|测试|框架|单测|跑
  playwright; cypress; selenium = e2e|end-to-end|browser|test\w*|端到端|测试
  prettier; biome; dprint = format\w*|格式化
  black; ruff; yapf = format\w*|python|格式化
  eslint; biome; oxlint = lint\w*|检查
  webpack; vite; rollup; esbuild = bundl\w+|build\w*|打包|构建
  maven; gradle; bazel = build\w*|tool|构建
  english|英文|英语; chinese|中文|汉语; japanese|日文|日语; german|德语; french|法语; spanish|西班牙语 = language|语言
  british|uk; american = spelling|english
  camel[- ]?case|小?驼峰; snake[-_ ]?case|下划线|蛇形; kebab[- ]?case|短横线|中划线; pascal[- ]?case|大驼峰 = nam(?:e|es|ed|ing)|style|命名法?|风格|名
  squash\w*; rebas\w+|变基; merge commits? = merg\w+|pull requests?|prs?|branch\w*|commits?|合并|分支
  lf; crlf = line|endings?|换行符?
  utc; local time|本地时间 = time ?zone|时区
  named exports?|具名导出|命名导出; default exports?|默认导出 = modules?|模块
  esm|es modules?; commonjs|cjs = modules?|syntax|模块
  function(?:al)? components?|函数式?组件; class components?|类组件 = react
  postgres(?:ql)?; mysql; sqlite; mongodb; mariadb = databases?|db|数据库
  typescript; javascript; python; golang|go(?! (?:to|through|with)); rust; java; kotlin = language|语言
  react; vue; svelte; angular = framework|ui|框架
  rest; graphql; grpc = apis?|接口
  tailwind(?: css)?; css modules; styled-components = styl\w+|样式
  yaml; json; toml; xml = format|格式
  main; master; develop; release(?= branch) = branch|分支
  monday|mondays|周一; tuesdays?|周二; wednesdays?|周三; thursdays?|周四; fridays?|周五 = every|每`;

/** `\b` does not fall beside a Chinese character, so the edges are spelt out. */
export function wordPattern(source: string): RegExp {
  return new RegExp(`(?:(?<![a-z0-9_])|(?=[^a-z]))(?:${source})(?:(?![a-z0-9_])|(?<=[^a-z]))`, "g");
}

export const CHOICES: Family[] = listOf(FAMILIES).map((line) => {
  const [options = "", matter = ""] = line.split(" = ");
  return { options: options.split("; ").map(wordPattern), matter: wordPattern(matter) };
});
