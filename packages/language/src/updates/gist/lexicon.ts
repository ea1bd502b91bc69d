import { listOf } from "../../text/patterns";
import { stemOf } from "../../text/stem";

/**
 * What a word does in a note. A `link` leads to a value and a `case` to the case in which it holds. A `light`
 * word is one that a wording may have or lack, and a `notion` one of several words for an attribute.
 */
export type Role = keyof typeof AS_WRITTEN | "light" | "notion" | "word" | "value";
export type Entry = { role: Role; key: string };

const AS_WRITTEN = {
  grammar: `
    a, an, the, this, that, these, those, all, each, every, per, you, your, his, her, their, its, it, and, so, but, there,
    has, have, had, been, do, does, doing, can, must, should, will, out, up, down, off, about, around, roughly, only, exactly,
    within, over, under, after, before, until, please, ok, okay, yeah, oh, well, really, currently, usually, always, still,
    they, them, him, ve, ll, everything, right, back, then, when, where, what, ones, already, finally,
    的, 了, 啦, 呢, 啊, 呀, 吧, 哈, 哦, 唉, 嗯, 都, 就, 才, 已, 已经, 个, 这, 那, 这次, 所有, 一共, 总共, 大概, 大约, 约, 左右, 内, 以内,
    后, 前, 里, 上, 中, 请, 把, 将, 要, 得, 能, 可, 可以, 必须, 应该, 会, 只, 只要, 有, 每, 给,  对, 以, 他, 她, 它, 一个, 一名,
    一位, 一直, 一般, 通常, 平时, 目前, 当前, 今年, 统一, 正好, 整, 起, 说, 才行, 着, 这边, 那边, 大家`,
  link: `
    is, are, am, be, was, were, s, m, re, as, at, by, to, from, with, via, :, =, called, named, elected, appointed,
    是, 为, 在, 于, 由, 从, 到, 至, 叫, 叫做, 归, 向, 被, 和, 跟, 与, 位于, 设在, 作为, 当选, 担任, 出任, 姓`,
  case: "for, of, in, on, during, if, unless",
  me: "i, my, me, 我, 本人",
  us: "we, our, us, 我们, 咱们",
  now: `
    now, nowadays, these days, from now on, going forward, lately, just, new, actually, correction, scratch that, instead,
    up to now, down to, 现在, 如今, 以后, 今后, 最近, 刚, 新, 不对, 更正`,
  changed: `
    ->, =>, →, changed, switched, moved, migrated, updated, upgraded, downgraded, renamed, ported, swapped, traded, bumped,
    raised, increased, lowered, reduced, extended, shortened, scaled, pushed, slipped, postponed, delayed, rescheduled,
    transferred, promoted, became, went up, gone up, went down, gone down, rose, fell, grew, took over, different,
    改, 换, 变, 调, 转, 搬, 迁, 切, 升, 降, 涨, 挪, 修改, 变更, 更新, 更换, 切换, 调整, 迁移, 升级, 降级, 提高, 降低, 增加, 减少,
    延长, 缩短, 扩容, 上调, 下调, 推迟, 延期, 延迟到, 延后, 顺延, 提前到, 改成, 换成, 变成, 转成, 改名, 换人, 接手`,
  ended: `
    no longer, anymore, gave up, given up, stopped, quit, stepped down, resigned, is gone, are gone, cancelled, canceled, sold,
    不再, 不当, 不做, 不是, 卸任, 辞去, 取消了, 卖掉, 卖了`,
  /** The note is about something else than one present value: a denial, an addition, the past. */
  aside: `
    not, t, no, never, also, too, another, as well, one of, both, either, previously, formerly, ago, yesterday, last time,
    不, 没, 别, 未, 也, 还, 又, 另, 之一, 其他, 上次, 昨天, 昨晚, 很, 非常, 挺, 比较, 喜欢`,
};

const LIGHT = `
  take, get, go, make, put, set, run, use, keep, hold, sit, come, find, see, reach, hit, happen, occur, need, require,
  accept, give, promise, send, write, contact, call, handle, store, host, locate, base, place, location, venue, spot, celebrate, fall,
  time, day, date, year, month, week, hour, minute, second, schedule, window, period, duration, length, long, size, count,
  number, total, amount, value, level, version, threshold, address, url, link, path, file, folder, directory, channel,
  name, customer, user, people, person, everyone, service, system, app, project, team, plan, current, main, entry, dose,
  需要, 要求, 使用, 采用, 用, 走, 放, 存, 写, 发, 跑, 开, 做, 去, 来, 收, 打, 完, 达, 达到, 设, 定, 设置, 安排, 锁定, 进行, 举行, 举办,
  召开, 部署, 存放, 发送, 联系, 找到, 拨打, 坐, 吃, 养, 家, 学, 时间, 日期, 日, 时长, 期, 期限, 周期, 长度, 大小, 数, 量, 数量,
  人数, 规模, 值, 版本, 阈值, 门槛, 地址, 网址, 链接, 路径, 文件, 目录, 频道, 地点, 地方, 地, 位置, 城市, 名字, 名称, 客户, 用户, 人,
  者, 方, 服务, 系统, 工具, 环境, 通过, 项目, 团队, 公司, 次, 剂量`;

/** A notion a line. Its words in both languages, so that a note in one meets a note in the other. */
const NOTIONS = `
  birth; born; birthday; birthplace; 生日; 出生; 生于
  death; die; died; passed away; 去世; 逝世; 卒于
  hometown; home town; come from; is from; grew up; native; 老家; 家乡; 故乡; 籍贯; 来自; 长大
  residence; live in; reside; 住; 居住; 定居; 住址
  employer; work at; work for; employ; 单位; 上班; 就职; 任职; 工作
  job; work as; job title; title; role; position; occupation; profession; 职位; 职业; 职务; 岗位
  salary; earn; wage; income; 工资; 月薪; 年薪; 薪水; 薪资; 收入; 挣; 赚
  degree; education; 学历; 学位
  school; study at; graduate; alma mater; 毕业; 母校; 就读; 学校
  major; 专业; 主修
  age; old; 年龄; 年纪
  height; tall; high; elevation; 身高; 高; 高度; 个子
  depth; deep; 深; 深度
  width; wide; 宽; 宽度
  weight; weigh; 体重; 重; 重量
  spouse; wife; husband; marry; 配偶; 妻子; 丈夫; 老婆; 老公; 夫妻; 嫁给; 娶
  citizen; citizenship; nationality; 国籍; 公民
  favorite; favourite; prefer; 最爱; 最喜欢; 最喜爱
  car; drive; vehicle; 车; 辆; 座驾
  phone; mobile number; telephone; 电话; 手机号; 号码
  email; mail; 邮箱; 邮件; 电邮
  manager; report to; boss; supervisor; 上司; 老板; 领导; 汇报
  owner; own; belong; acquire; in charge; responsible; 负责; 管; 隶属; 属于; 收购
  lead; head; leader; 主管; 带领
  author; written by; wrote; writer; 作者; 所著; 写的
  founder; establish; founded; 创办; 创始; 创立; 创建; 成立; 建于
  maker; made by; manufacture; produce; 制造; 制造商; 厂商; 厂家
  director; direct; 导演; 执导
  coach; 教练; 主教练; 执教
  headquarters; head office; hq; 总部
  capital; 首都; 定都
  population; inhabitant; resident; people live; 人口; 居民
  price; cost; fee; charge; pay; bill; 价格; 定价; 售价; 费; 费用; 收费
  lifetime; last; expire; expiry; valid; ttl; 有效; 过期; 失效; 到期
  retention; retain; kept for; 保留; 保存
  deadline; due; end; 截止; 结束
  departure; depart; leave; 出发; 起飞
  delivery; deliver; ship; arrive; 配送; 送达
  start; begin; 开始
  limit; max; maximum; cap; at most; be up to; capacity; 上限; 最多; 最大; 不超过; 限制; 容量
  minimum; min; at least; 下限; 至少; 最少; 最低; 以上; 不低于; 不少于; 不能低于; 不得低于; 不得少于; 不能少于
  timeout; time out; 超时
  port; listen; 端口; 监听
  database; db; 数据库
  model; 模型`;

/** A Chinese character, a word, or a sign that has a role. */
export const ATOM =
  /\p{sc=Han}|[-=]>|[→:=]|#?(?:(?!\p{sc=Han})[\p{L}\p{N}])+(?:(?:-[a-z]+){0,3}[-_.][a-z]*\d[\w.]*|_\w+)*/giu;

const atomsOf = (phrase: string): string[] => phrase.match(ATOM) ?? [];
const stemsOf = (atoms: string[]): string => atoms.map(stemOf).join(" ");

const BY_SPELLING = new Map(
  Object.entries(AS_WRITTEN).flatMap(([role, words]) =>
    listOf(words).map((key): [string, Entry] => [atomsOf(key).join(" "), { role: role as Role, key }]),
  ),
);
const BY_STEM = new Map([
  ...listOf(LIGHT).map((key): [string, Entry] => [stemsOf(atomsOf(key)), { role: "light", key }]),
  ...listOf(NOTIONS).flatMap((line) => {
    const words = line.split("; ");
    const entry: Entry = { role: "notion", key: stemOf(words[0] ?? "") };
    return words.map((word): [string, Entry] => [stemsOf(atomsOf(word)), entry]);
  }),
]);

const LONGEST = new Map<string, number>();
for (const phrase of [...BY_SPELLING.keys(), ...BY_STEM.keys()]) {
  const [first = "", ...others] = phrase.split(" ");
  LONGEST.set(first, Math.max(LONGEST.get(first) ?? 1, others.length + 1));
}

/** How many atoms the longest entry has that begins with this one. */
export function reachOf(atom: string): number {
  return Math.max(LONGEST.get(atom) ?? 1, LONGEST.get(stemOf(atom)) ?? 1);
}

/** The entry for some lower-cased atoms that follow each other. */
export function entryFor(atoms: string[]): Entry | undefined {
  return BY_SPELLING.get(atoms.join(" ")) ?? BY_STEM.get(stemsOf(atoms));
}
