import { listOf } from "../patterns";
import { rootOf } from "../stem";

/** What stands between two units of meaning. A statement can be rearranged or shortened only at a joint. */
export type Joint = "phrase" | "copula" | "item" | "comma" | "and" | "reason" | "sentence";

export type Sense = {
  /** The units that the expression stands for: none for filler, the first of its group for a synonym. */
  keys: string[];
  /** The joint that comes before it. */
  joint?: Joint;
  /** What follows overrides what came before, as after "but" or "now". */
  overrides?: boolean;
  /** It says more than the other words with its key. */
  stronger?: boolean;
};

const FILLER = `
  a, an, the, that, our, we, do, does, did, will, please, really, very, quite, truly, definitely,
  certainly, absolutely, actually, basically, indeed, simply, clearly, obviously, strongly, totally, extremely,
  highly, still, also, always, already, both, essentially, specifically, in total, a total of, 即将, 将要, 总共, 一共, 的, 了, 地, 着, 都, 也, 还, 会, 将, 均, 呢, 啊, 吧, 呀, 哦, 嘛, 啦, 请, 来, 很,
  非常, 特别, 十分, 相当, 真的, 确实, 其实, 实际上, 的确, 绝对, 一直, 总是, 始终, 仍然, 依然, 仍, 已经, 已, 正在, 一个, 我们, 咱们,
  进行, 所有, 全部, 一律, 统一, 每个, 每次`;
const OVERRIDING_FILLER = "now, currently, nowadays, these days, at present, 现在, 目前, 当前, 如今";

const JOINTS: [Joint, string][] = [
  ["copula", "is, are, was, were, be, been, being, :, 是, 就是, 为, 叫, 叫做"],
  ["phrase", "在, 于, 被, 由"],
  ["comma", "(, ), —, –, -, --, 、, which"],
  ["and", "and, &, as well as, 和, 与, 及, 以及, 跟, 并且, 而且, 并, 且"],
  ["sentence", "., !, ?, ;, 。"],
];

/** One group of synonyms a line. Each of these opens a phrase, and stays attached to it. */
const PHRASE_OPENERS = `
  in, on, at, inside
  to, into, onto
  via, through, by means of, 通过, 经由, 借助
  before, prior to, ahead of
  if, in case, provided that, as long as, 如果, 若, 假如, 要是
  when, whenever
  until, till
  under, below
  over, above
  except, apart from, other than, 除了
  every, each, all, per, 每
  ${listOf("from, for, with, without, by, after, during, within, behind, unless, while, as, 从, 到").join("\n")}`;
const REASON_OPENERS = `
  because, since, due to, because of, owing to, 因为, 由于
  so, therefore, hence, thus, 所以, 因此
  so that, in order to, 为了, 以便`;

/** One group a line. Words are matched in any inflection. */
const SYNONYMS = `
  use, rely on, depend on, make use of, utilize, utilise, leverage, 使用, 采用, 选用, 用, 依赖, 依赖于, 利用
  not, never, no, 不, 没, 没有, 未, 从不, 并非
  must, have to, has to, had to, need to, required to, 必须, 须, 需要, 需, 务必, 一定要, 必须要, 要
  should, ought to, 应该, 应当
  can, may, allowed to, permitted to, able to, 可以, 能, 能够, 允许
  not can, 禁止, 严禁, 不得, 不准, 不许, 不可
  have, has, had
  need, require
  like, love, enjoy, fond of, keen on, 喜欢, 喜爱, 爱, 钟爱, 热爱
  not like, dislike, hate, detest, 讨厌, 厌恶, 反感
  store, keep, save, retain, persist, preserve, storage, 保留, 留存, 存储, 储存, 保存, 存放, 存, 放
  live, reside, 居住, 住
  start, begin, commence, kick off, 开始
  end, finish, 结束
  happen, occur, take place
  run, execute, 运行, 执行, 跑
  delete, remove, erase, purge, 删除, 移除, 删掉, 清除, 清理
  buy, purchase, 购买, 买
  choose, pick, select, opt for, 选择, 挑选
  own, responsible for, in charge of, accountable for, 负责
  contain, include, 包含, 包括
  enable, activate, turn on, switch on, 启用, 开启, 打开
  disable, deactivate, turn off, switch off, 禁用, 关闭, 停用
  verify, validate, check, 校验, 验证, 检查, 核对
  send, dispatch, transmit, 发送
  send 到, 发到, 发往, 发给, 发送到, 发送至, 发送给
  want, would like, wish, 想要, 希望
  owner, 负责人
  maintain, look after, take care of, 维护
  maintainer, 维护者, 维护人
  manage, management, oversee, 管理
  handle, deal with, 处理
  deploy, deployment, 部署
  build, 构建
  monitor, 监控
  generate, 生成
  create, 创建, 新建
  change, modify, alter, 修改, 更改, 变更
  fix, repair, 修复, 修好
  move, relocate, 搬, 搬家
  fetch, retrieve, 获取, 拉取
  show, display, 显示, 展示
  notify, inform, 通知, 告知
  provide, offer, 提供
  help, assist, 帮助, 协助
  allow, permit
  forbid, prohibit, ban, disallow
  stop, halt, cease, 停止
  restart, reboot, 重启, 重新启动
  try, attempt, 尝试
  talk, communicate, 沟通, 交流
  sync, synchronize, synchronise
  organize, organise
  organizer, organiser
  approve, sign off on, 批准
  review, 评审, 审查, 审核
  expire, lapse, 过期, 失效, 到期
  reply, answer, response, respond, 回答, 回复, 答复
  short, brief, concise, succinct, terse, 简洁, 简短, 简明, 精简
  detailed, thorough, 详细, 详尽
  simple, straightforward
  mandatory, compulsory, obligatory
  automatically, auto
  immediately, right away, instantly, 立即, 立刻, 马上
  often, frequently, 经常, 常常, 时常
  rarely, seldom
  anytime, at any time
  customer, 客户, 顾客
  colleague, coworker, co worker
  manager, boss, 上司, 上级
  company, firm
  bug, defect, 缺陷
  folder, directory, dir, 目录, 文件夹
  picture, photo, 照片, 相片
  movie, film
  vacation, time off
  email, e mail, 邮件, 电子邮件
  parameter, param
  dependency, deps
  library, lib
  information, info
  specification, spec
  javascript, js
  typescript, ts
  frontend, front end
  backend, back end
  dark mode, dark theme, 深色模式, 暗色模式, 暗黑模式, 深色主题
  2 time, twice
  every year, yearly, annually
  every quarter, quarterly
  告警, 报警, 警报
  电脑, 计算机
  地址, 住址
  擅长, 善于
  价格, 价钱, 售价
  开发, 研发
  big, large
  fast, quick, rapid
  about, around, roughly, approximately, ~, 大约, 大概, 约
  usually, normally, typically, generally, 通常, 一般
  only, solely, exclusively, 只, 仅
  formerly, previously, 曾经, 曾, 原来, 原先
  instead of, rather than
  maximum, max, 最多, 至多
  minimum, min, 最少, 至少
  production, prod
  repository, repo
  database, db
  configuration, config
  documentation, docs
  application, app
  environment, env
  postgres, postgresql
  kubernetes, k8s
  pr, pull request
  favorite, favourite
  every day, daily, 每天, 每日
  every night, nightly
  every week, weekly
  every month, monthly
  every hour, hourly
  %, percent, per cent
  not every, not all, not always, 不都, 不总是, 不是所有, 并非所有
  10 分 钟, 十分钟
  前, 之前, 以前
  后, 之后, 以后
  时, 的时候
  周, 星期, 礼拜
  里, 中, 里面
  工 作, 上班, 任职, 就职`;

/** Who prefers tea likes it, but not the reverse. */
const PREFERRING = "prefer, favor, favour, 偏好, 偏爱, 更喜欢, 倾向于";

/** Words in which 前, 后 and 时 do not mean "before", "after" and "when". They are kept whole. */
export const CHINESE_COMPOUND = "[前后][端台缀]|时[间区]|小时";

/** Expressions are looked up by the roots of their words. Each Chinese character counts as a word. */
function rootsOf(expression: string): string[] {
  return (expression.match(/\p{sc=Han}|[^ \p{sc=Han}]+/gu) ?? []).map(rootOf);
}

function entries(expressions: string, sense: Sense): [string, Sense][] {
  return listOf(expressions).map((expression) => [rootsOf(expression).join(" "), sense]);
}

function groups(lines: string, joint?: Joint): [string, Sense][] {
  return lines.split("\n").flatMap((line) => entries(line, { keys: rootsOf(listOf(line)[0] ?? ""), joint }));
}

const SENSES = new Map<string, Sense>([
  ...entries(FILLER, { keys: [] }),
  ...entries(OVERRIDING_FILLER, { keys: [], overrides: true }),
  ...entries("but, however, although, though, 但, 但是, 不过, 可是", {
    keys: [],
    joint: "and",
    overrides: true,
  }),
  ...JOINTS.flatMap(([joint, expressions]) => entries(expressions, { keys: [], joint })),
  [",", { keys: [], joint: "comma" }],
  ["\n", { keys: [], joint: "sentence" }],
  ...groups(PHRASE_OPENERS, "phrase"),
  ...groups(REASON_OPENERS, "reason"),
  ...groups(SYNONYMS),
  ...entries(PREFERRING, { keys: ["like"], stronger: true }),
  ...[..."零一二三四五六七八九十"].flatMap((digit, value) => entries(digit, { keys: [`${value}`] })),
  ...entries("两", { keys: ["2"] }),
]);

const LONGEST_EXPRESSION = 4;

/** The longest known expression that starts at a position; a word that starts none stands for itself. */
export function senseAt(roots: string[], start: number): { sense: Sense; length: number } {
  let expression = roots[start] ?? "";
  let longest = { sense: SENSES.get(expression) ?? { keys: [expression] }, length: 1 };
  for (let length = 2; length <= LONGEST_EXPRESSION && start + length <= roots.length; length++) {
    expression += ` ${roots[start + length - 1]}`;
    const sense = SENSES.get(expression);
    if (sense) longest = { sense, length };
  }
  return longest;
}

/** A set of unit keys, given as the words that they come from. */
export function keysOf(words: string): ReadonlySet<string> {
  return new Set(listOf(words).flatMap((word) => senseAt(rootsOf(word), 0).sense.keys));
}
