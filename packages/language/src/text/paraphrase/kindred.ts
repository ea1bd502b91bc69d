import { listOf } from "../patterns";
import { type Unit, unitsOf } from "../statement/units";
import { stemOf } from "../stem";

/** Words that tell nothing of what is claimed: grammar, light verbs, and talk about the claim. */
const EMPTY = `
  of, in, to, by, for, from, with, as, via, or, if, when, so, because, so that, within, during, while, until, about,
  out, up, it, its, this, these, those, there, they, them, their, he, she, his, her, him, you, your, i, my, me, us,
  who, what, where, how, any, anything, anyone, anybody, everyone, everybody, everything, some, something, such,
  every, one, ever, just, only, then, than, too, here, more, most, less, would, must, should, can, have, get,
  make, use, go, come, take, put, give, set, let, need, want, happen, apply, stay, remain, sit, live, last, follow,
  thing, way, people, team, total, long, time, period, window, duration, length, value, number, amount, worth, place,
  note, remember, confirm, earlier, mention, say, know, learn, fact, sure, reminder, worth noting, heads up, apparently,
  policy, rule, practice, convention, standard, usually, fine, ok, okay, safe, safely, acceptable, feel free, full,
  able, possible, allow, eligible, entitled, good, best, right, correct, true, ahead, directly, straight, simply,
  这, 那, 此, 该, 其, 之, 个, 些, 我, 你, 他, 她, 它, 们, 就, 才, 把, 给, 对, 让, 从, 到, 至, 向, 以, 所, 有, 得, 做, 去, 过,
  上, 下, 里, 内, 时, 次, 或, 等, 可, 应, 点, 号, 一下, 任何, 大家, 团队, 时间, 期限, 时长, 期, 规定, 直接, 记住, 确认, 注意, 提醒,
  设置, 设为, 设定, 即可, 就行, 方面, 情况, 属于, 位于`;

/** Each turns a claim round, so two in one clause cancel: "never deploy without review". */
const NEGATING = `
  not, without, nobody, none, nothing, neither, forbid, avoid, skip, bypass, omit, disable, optional, unnecessary,
  needless, exempt, waive, refrain, stop, formerly, off limits, lack, unable, impossible, unsafe, ignore, leave out,
  无, 勿, 免, 避免, 跳过, 略过, 省略, 绕过, 忽略, 可选, 关掉`;

/**
 * One group a line, looser than the lexicon's synonyms: near enough to raise a doubt, though not to merge two
 * memories.
 */
const KINDRED = `
  delete, drop, wipe, clear, discard, destroy, truncate, prune, flush, clean, get rid of, 清空, 删, 销毁, 丢弃
  store, retention, hold, held, archive, 留
  deploy, release, ship, roll out, rollout, publish, go live, 发布, 上线, 发版
  approve, approval, sign off, signoff, authorize, authorise, authorization, permission, consent, 审批, 同意, 授权, 签字
  limit, maximum, cap, ceiling, quota, at most, up to, upper bound, exceed, throttle, restrict, 上限, 限制, 限额, 最大, 限流, 最长, 最高
  minimum, at least, floor, 下限, 最小, 最低, 最短
  customer, client, buyer, shopper, purchaser, consumer, 买家, 消费者
  user, 用户, 使用者
  employee, staff, worker, personnel, 员工, 职员
  developer, engineer, dev, programmer, 工程师, 开发者, 开发人员
  own, owner, ownership, belong, maintain, maintainer, manage, responsibility, 归, 管
  refund, money back, reimburse, reimbursement, 退款, 退钱, 退费
  price, cost, fee, charge, 费用, 收费, 定价
  free, no charge, no cost, free of charge, complimentary, 免费
  timeout, time out, 超时
  retry, reattempt, try again, try, 重试
  expire, expiry, expiration, valid, validity, lifetime, ttl, 有效期, 有效
  backup, back up, snapshot, 备份
  login, log in, sign in, signin, authenticate, authentication, auth, 登录, 登陆, 认证, 鉴权
  password, passphrase, 密码, 口令
  secret, credential, 密钥, 秘钥, 凭证, 凭据
  error, failure, fail, fault, crash, break, 错误, 失败, 报错, 故障, 出错, 崩溃
  flaky, unreliable, unstable, intermittent
  cause, due, result, trigger, stem, lead to, blame, culprit, reason, 导致, 引起, 造成, 引发, 原因
  send, post, forward, deliver, route, submit, 发, 推送, 转发, 提交
  notify, tell, alert, warn, ping, notification, 告诉, 告警
  ask, request, contact, reach, call, 请求, 申请, 联系, 调用, 找
  verify, verification, validation, inspect, 查验
  change, edit, update, adjust, modification, 更新, 改动, 改
  rotate, renew, cycle, refresh, 轮换, 更换, 刷新
  fix, resolve, solve, remedy, cure, 解决
  create, generate, produce, 产生
  start, launch, boot, startup, 启动
  restart, bounce, relaunch
  like, preference, favorite, 首选
  run, host, serve, operate, 托管
  server, machine, box, instance, 服务器, 机器, 主机
  service, system, 服务, 系统
  database, datastore, data store, 数据库, 库
  production, 生产环境, 生产, 线上, 正式环境
  staging, 预发环境, 预发布, 预发
  test, testing, test suite, 测试
  log, logging, 日志
  meeting, meet, 会议, 例会
  ticket, issue, 工单
  pr, merge request, 合并请求
  documentation, document, guide, 文档
  configuration, setting, configure, 配置
  support, accept, compatible, 支持, 兼容, 接受
  deprecated, obsolete, retired, sunset, decommissioned, 废弃, 弃用, 下线
  increase, raise, grow, bump, 增加, 提高
  decrease, reduce, lower, shrink, 减少, 降低
  buy, order, 下单, 订单
  postage, 运费, 邮费, 配送
  vendor, supplier, provider, 供应商
  encrypt, encryption, 加密
  plaintext, plain text, cleartext, clear text, unencrypted, 明文
  over, more than, greater than, larger than, bigger than, beyond, 超过, 大于, 高于, 超出
  under, less than, fewer than, smaller than, 低于, 小于, 少于
  before, in advance, beforehand, first, 前, 先
  after, once, afterwards, 后
  manual, manually, by hand, 手动, 人工, 手工
  automatically, automatic, automated, 自动`;

/** Of each line, only one can hold. */
const RIVALS = `
  production, staging, sandbox
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, weekend, weekday
  january, february, march, april, june, july, august, september, october, november, december
  before, after
  over, under
  limit, minimum
  increase, decrease
  start, end
  read, write
  public, private
  internal, external
  manual, automatically
  frontend, backend
  create, delete
  morning, afternoon, evening`;

/** Looser than a unit's own key: "reviewer" meets "reviews". But production is no product. */
export function looseKeyOf({ key }: Unit): string {
  return key === "production" ? key : stemOf(key);
}

const phraseOf = (expression: string): string => unitsOf(expression).map(looseKeyOf).join(" ");
const linesOf = (lines: string): string[][] => lines.trim().split("\n").map(listOf);

export const NOT = "not";
const MEANINGS = new Map<string, string>([
  ...listOf(EMPTY).map((word) => [phraseOf(word), ""] as const),
  ...listOf(NEGATING).map((word) => [phraseOf(word), NOT] as const),
  ...linesOf(KINDRED).flatMap((group) =>
    group.map((word) => [phraseOf(word), phraseOf(group[0] ?? "")] as const),
  ),
]);
const LONGEST_EXPRESSION = 4;

/** What the longest known expression at a position stands for. An empty key is for one that tells nothing. */
export function meaningAt(keys: string[], start: number): { key: string; length: number } {
  for (let length = Math.min(LONGEST_EXPRESSION, keys.length - start); length > 0; length--) {
    const key = MEANINGS.get(keys.slice(start, start + length).join(" "));
    if (key !== undefined) return { key, length };
  }
  return { key: keys[start] ?? "", length: 1 };
}

export const RIVAL_SETS: ReadonlyMap<string, number> = new Map(
  linesOf(RIVALS).flatMap((words, set) => words.map((word) => [phraseOf(word), set] as const)),
);
