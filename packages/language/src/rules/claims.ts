import { plain } from "../cues/prose";
import { anyOf, listOf, pattern } from "../text/patterns";
import { termsOf } from "../text/terms";
import { wordPattern } from "./choices";

export type Stance = "required" | "allowed" | "optional" | "forbidden";
/** One thing that a rule lays down. An `aside` only names what the rule's choice is preferred to. */
export type Claim = { stance: Stance; words: string; written: string; aside: boolean };

const REASON =
  /,? (?:because|since|so that|as it|to avoid|to keep)\b[^.;]*|,?(?:因为|以免|以便|这样)[^。;]*/gi;
const HERE =
  /\b(?:in|for|within|across) (?:this|these|our|the whole) (?:\w+ )?(?:repo\w*|project|codebase|packages?|folder|directory|files?|service|team|app|module)\b,?|^this (?:repo\w*|project|codebase|package|team)\b|\b(?:here|everywhere|anywhere)\b|在?(?:本|这个|此|该|这些)(?:项目|仓库|目录|文件|团队|模块)[里中下内的]?,?/gi;
const IN_SOME_FILES =
  /\b(?:in|for|under) (?:(?:\S+ ){1,2}(?:files|code|sources|folder|directory)\b|tests\b|scripts\b|makefiles\b|\S*[*/]\S*),?|^\S+ files(?= (?:use|must|may|should|are)\b)|^在?[^,。]{1,12}?(?:文件|目录)[里中下内]?,?/gi;
const BREAK = /[.;!](?: |$)|[。;\n]|, ?(?:and |but )?(?=never\b|do not\b|always\b|不要|禁止|别)/i;
const RATHER_THAN =
  /,? (?:instead of|rather than|(?<=\b(?:prefer|favou?r) .{1,60})(?:over|to(?! use)))\b|, not\b|,?而(?:不是|非)|,不用/i;

const OPTIONAL = pattern`\b(?:(?:do|does) not (?:need|have) to|need not|no need (?:to|for)|(?:is|are) not (?:required|needed|necessary|mandatory)|(?:do|does) not (?:need|require)|(?:needs?|requires?) no|optional|unnecessary|(?:may|can) (?:skip|omit)|^no(?= .* (?:required|needed)$))\b|不需要|不必|无需|无须|不用(?=[写加跑做经])|不强制|可选的?|可以不|可以跳过|可以省略`;
const FORBIDDEN = new RegExp(
  String.raw`\b${anyOf("never, not, cannot, no, avoid, forbid(?:den)?, prohibited, banned, ban, disallow(?:ed)?, omit, skip, without(?<=^(?:write|use) \\w+ without), disabled?, turn off, refrain from")}\b|${anyOf("不要, 不得, 不能, 不准, 不许, 不允许, 不可以?, 不应该?, 禁止, 严禁, 禁用, 避免, 切勿, 请勿, 省略, 关闭, (?<![类级区分识特性])别, 不(?!同)")}`,
  "gi",
);
const ALLOWED = /\b(?:may|can|allow(?:ed)?|permitted|fine|ok(?:ay)?|acceptable|feel free)\b|可以|允许/i;
/** Words that give a rule its force or its grammar, and say nothing of its matter. */
const FORCE = wordPattern(
  anyOf(`
    always, ever, only, please, must, should, needs?, needed, requires?, required, mandatory, may, can, allow(?:ed)?, permitted, fine,
    ok(?:ay)?, acceptable, feel free, prefer(?:red)?, favou?r, us(?:e|es|ed|ing), writ(?:e|ten|ing)(?! to), add(?:ed)?, include, put, make sure,
    ensure, enabled?, turn on, directly, straight, code, statements?, end, terminate, be, stay, set, get, leave, go with, stick to, new(?= code),
    必须, 务必, 一定, 应该, 应当, 需要, 可以, 允许, 一律, 统一, 总是, 始终, 永远, 所有, 全部, 使用, 采用, 优先, 直接, 代码, 进行, 编写, 书写, 添加, 启用, 开启, 保持,
    语句, 末尾, 结尾, 作为, [请要用写加只需须来做应到向往里中上]`),
);
const SYNONYMS = listOf(`
  pr = pull requests?|merge requests?|prs, repo = repositor(?:y|ies), doc = documentation, dependency = deps, config = configuration,
  prod = production, approval = approvers?|reviewers?|reviews?|approvals?, reply = respond|responses?|answers?|replies,
  main = main branch, 回复 = 回答, 提交信息 = 提交说明|提交消息|commit ?信息, 推送 = 推(?!送)`).map(
  (line) => {
    const [word = "", others = ""] = line.split(" = ");
    return [wordPattern(others), word] as const;
  },
);
/** The index leaves these out as too common, but a rule can turn on them. */
const TELLING = /\b(?:any(?= type|$|`)|from \S+|during)|从../g;

export function claimsOf(rule: string, ignoreFiles: boolean): Claim[] {
  return (ignoreFiles ? plain(rule).replace(IN_SOME_FILES, " ") : plain(rule))
    .replace(REASON, "")
    .replace(HERE, " ")
    .split(BREAK)
    .flatMap((clause) => {
      const [main = "", other] = clause.trim().split(RATHER_THAN);
      if (!main) return [];
      const claim = claimOf(main);
      if (other === undefined || claim.stance === "forbidden") return [claim];
      // "Use pnpm, not npm, for installs": a purpose at the end belongs to both.
      const purpose = / (?:for|in|when) .*/.exec(other)?.[0] ?? "";
      return [claimOf(main + purpose), { ...claimOf(other), stance: "forbidden" as const, aside: true }];
    });
}

function claimOf(written: string): Claim {
  const lower = written.toLowerCase();
  if (OPTIONAL.test(lower))
    return { stance: "optional", words: lower.replace(OPTIONAL, " "), written, aside: false };
  // "Never skip the tests" requires them.
  const isForbidden = (lower.match(FORBIDDEN)?.length ?? 0) % 2 === 1;
  const stance = isForbidden ? "forbidden" : ALLOWED.test(lower) ? "allowed" : "required";
  return { stance, words: lower.replace(FORBIDDEN, " "), written, aside: false };
}

/** What some words of a rule are about, in a form that compares equal whatever their order. */
export function matterOf(words: string): string {
  const unified = SYNONYMS.reduce((text, [others, word]) => text.replace(others, word), words);
  const terms = termsOf(unified.replace(FORCE, " ").replace(/(?<=[a-z])-(?=[a-z])/g, " ")).filter(
    (term) => !/^[\u4e00-\u9fff]{2}$/.test(term),
  );
  return [
    ...new Set([
      ...terms,
      ...(unified
        .replace(FORCE, " ")
        .replace(/\b(?:the|an?)\b/g, "")
        .replace(/ +/g, " ")
        .trim()
        .match(TELLING) ?? []),
    ]),
  ]
    .sort()
    .join(" ");
}
