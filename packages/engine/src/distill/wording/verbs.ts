import { anyOf } from "@memwarden/language/text/patterns";

/** Verbs that ask for work, in their base form. */
export const ACTION = anyOf(`
  add, adjust, analy[sz]e, apply, ask, audit, automate, backfill, benchmark, book, build, bump, call, cancel, change,
  check, clean, clear, close, commit, compare, configure, convert, copy, create, cut, debug, delete, deploy, design,
  diagnose, disable, document, draft, drop, email, enable, explain, export, extend, extract, figure out, find, finish,
  fix, format, generate, get, handle, implement, import, improve, increase, install, integrate, investigate, look,
  make, measure, merge, migrate, move, notify, open, optimi[sz]e, patch, ping, plan, port, prepare, profile, publish,
  push, put, raise, read, rebase, rebuild, reduce, refactor, refund, release, remove, rename, renew, replace,
  reproduce, re-?run, research, reset, resolve, restart, restore, return, revert, review, rewrite, roll, rotate, run,
  schedule, send, set, ship, simplify, speed up, split, start, summari[sz]e, support, swap, switch, tag, tell, test,
  track, translate, turn, update, upgrade, upload, validate, verify, wire, work, write`);

/** Verbs that say how to behave, when they open a clause. */
export const MANNER = anyOf(
  "use, avoid, keep, prefer, follow, reply, respond, answer, speak, stick, leave, include, indent, be",
);

export const AUXILIARY = anyOf(`
  am, is, are, was, were, has, have, had, does, did, will, would, must, should, can, cannot, may, shall,
  (?:is|are|was|do|does|did|has|have|wo|ca|must|should)n't, do not`);

/** Verbs that are seldom nouns. */
export const STATE_VERB = `${anyOf(`
  use, prefer, like, love, hate, dislike, enjoy, want, need, live, own, require, depend, belong, contain, expire,
  happen, listen, speak, eat, drink, manage, maintain, handle, expect, take, go(?:e(?=s))?, sit, serve, keep, know,
  write, follow, mean, allow, send, accept, meet, talk, include, prefer`)}s?`;

/** Verbs that are often nouns too, and so count only with more evidence. */
export const NOUN_OR_VERB = anyOf(`
  ${ACTION}, store, host, lead, report, log, live, end, cost, point, stay, time, code, fail, break, approve, sign,
  pay, ride, drive, play, study, teach, lint, squash, cache, hold, come, reset, close`);

export const CHINESE_ACTION = anyOf(`
  修复, 修改, 修, 改, 实现, 添加, 新增, 增加, 加, 删除, 删, 移除, 重构, 重写, 迁移, 升级, 更新, 优化, 排查, 调查, 调试, 检查, 查, 编写, 写,
  补, 部署, 发布, 上线, 合并, 提交, 推送, 创建, 搭建, 开发, 设计, 整理, 清理, 配置, 安装, 处理, 解决, 分析, 测试, 验证, 跑, 运行, 做, 换,
  替换, 接入, 拆, 生成, 翻译, 导出, 导入, 重启, 回滚, 通知, 联系, 确认, 完成, 发, 退, 取消, 定位, 调, 看`);
