import { anyOf, pattern } from "../text/patterns";
import { type Cue, findCue } from "./cue";
import { CLAUSE_START, findMainPoint, NEARBY, ownWords } from "./prose";

/** Activities that end. "Using", "running" and "working at" can go on for years, and are not among them. */
const TASK = anyOf(`
  refactoring, debugging, fixing, investigating, testing, implementing, rewriting, reworking, migrating, porting,
  reviewing, drafting, troubleshooting, bisecting, profiling, rebasing, merging, upgrading, updating, editing,
  tweaking, patching, finishing, adding, checking, deploying, writing (?:the|a|up|tests), trying to (?:fix|reproduce|debug|figure|find|get),
  renaming, converting, building the, working (?:on|through)(?! the \\w+ (?:team|floor)), looking (?:into|at), digging (?:into|through), figuring out, tracking down, chasing,
  cleaning up, setting up, wiring up, sorting out, waiting (?:for|on)`);
const NOW = anyOf("still, currently, now, just, busy");
const WRITER = anyOf("I am, we are, I have been, we have been");
const FINISHED = anyOf(
  "done, finished, complete, completed, ready, merged, fixed, tested, pushed, committed",
);
const PART_WAY = anyOf(
  "in the middle of (?:an?|\\w+ing), half ?way (?:through|done), part ?way through, midway through, about to",
);

const CHINESE_TASK = anyOf(`
  调试, 重构, 排查, 修复, 修改, 修(?![道路]), 改(?![革变善]), 测试(?!环境|服务器|机|阶段), 开发(?!环境|者|机|部), 实现, 迁移, 处理, 编写, 写(?!字楼), 调查,
  定位, 查, 部署, 升级, 整理, 优化, 联调, 合并, 审查, 等, 跑(?:测试|迁移|脚本|数据), 弄, 搞, 尝试, 验证`);

const UNDER_WAY = [
  pattern`\b${WRITER} (?:${NOW} ){1,2}${TASK}\b`,
  pattern`\bI am ${TASK}\b`,
  pattern`${CLAUSE_START}${NOW} ${TASK}\b`,
  pattern`^(?:working on|looking into|waiting (?:for|on)|investigating) (?:the|a|an|why|it)\b(?![^,]*\b(?:is|are|takes|needs|requires|means|causes)\b)`,
  pattern`\b(?:tests?|build|CI|job|migration|deploy|script) (?:is|are) still running(?=[.,;]|$)|\b\d+ (?:of|out of) \d+ ${NEARBY}{1,30} so far\b`,
  pattern`\b${TASK}\b${NEARBY}{0,60}\b(?:right now|at the moment|as we speak|atm)\b`,
  pattern`\b(?:is|are) still (?:being (?:refactored|debugged|fixed|tested|written|reviewed|investigated|worked on)|refactoring|debugging|investigating|fixing|looking into)\b`,
  pattern`(?:\b(?:${WRITER}|is|are) |${CLAUSE_START})(?:still |about )?${PART_WAY}\b`,
  pattern`${CLAUSE_START}[[(]?(?:TODO|FIXME|WIP|to-do|next steps?|in progress|next up)(?:[\])]| ?[:-] ?|$)`,
  /^(?:TODO|WIP|FIXME) (?!comments?|items?|lists?|commits?|branch|PRs?|limit|is|means|mark|note|tag)[a-z\u4e00-\u9fff]/,
  pattern`\b(?:is|are|still) (?:a )?(?:WIP|work[- ]in[- ]progress|in progress|under ?way|half[- ](?:done|finished))(?=[.,;!]|$)`,
  pattern`(?:\b(?:I|we|it) (?:have|am|are|is) |${CLAUSE_START})not (?:yet |quite )?${FINISHED}\b`,
  pattern`\b(?:is|are) not (?:done|finished) yet\b|${CLAUSE_START}(?:almost|nearly) (?:done|finished)\b`,
  pattern`(?:\b(?:I|we) |${CLAUSE_START})(?:still (?:need|have) to|left off|will (?:finish|continue|resume|get back to|come back to|pick (?:it|this) (?:back )?up))\b`,
  pattern`\b(?:leave|do not touch|ignore|skip) (?:it|this|that|them)(?: alone| as is)? (?:for now|for the moment|yet)\b`,

  pattern`(?:正在|还在|仍在|我在|我正|正忙着)(?:继续|努力)?${CHINESE_TASK}(?![^,。;]{0,6}的(?:任务|分支|请求|文件|时候|服务|订单))`,
  pattern`${CHINESE_TASK}(?:到|了)一半|(?:做到一半|进行中|(?:调试|重构|排查|修复|开发|迁移|处理)中)(?=[.。!]|$|,[先别请暂稍])`,
  pattern`[还尚][没未]有?(?:[做写改弄搞跑测修调]完|[弄改修调写]好|完成|搞定)|(?:快|差一点就?)[做写改弄修]完了`,
  pattern`${CLAUSE_START}(?:待办|下一步)(?:事项)?:|[先暂]时?(?:别|不要)[动碰管改]|先放着|(?:稍后|回头|明天|待会儿?|等会儿?|一会儿?)(?:再|继续|接着)`,
];

/** A stopgap or a long project can be just what the team needs to know. */
const PERHAPS_PASSING = [
  pattern`\b(?:for now|for the time being|temporarily|not yet ${FINISHED}|not ${FINISHED} yet)\b`,
  pattern`\b(?:is|are) (?:still|currently) (?:${TASK}|failing|broken)\b|\bwe are ${TASK}\b`,
  pattern`暂时|暂且|临时先`,
];

/** Finds the passing state of a task, which belongs in the session. */
export function findWorkInProgress(text: string): Cue | undefined {
  const prose = ownWords(text);
  return findMainPoint(prose, UNDER_WAY) ?? findCue(prose, PERHAPS_PASSING, false);
}
