// Seeded, invented engineering facts in English and Chinese. Words are drawn with a Zipf-like skew,
// so that a few are in a large share of the memories, as in a real team's.

const list = (words: string): string[] => words.split(" ");

const AREAS = list(
  "billing checkout search auth ledger inventory shipping catalog pricing fraud reporting gateway onboarding messaging analytics storage scheduler export import support mobile identity tax payout audit",
);
const PARTS = list(
  "service worker queue database cache job API dashboard webhook cluster pipeline client index bucket proxy",
);
const VERBS = list(
  "retries validates caches rejects batches logs encrypts throttles archives signs compresses mirrors purges indexes queues",
);
const THINGS = list(
  "requests invoices orders events tokens uploads refunds reports sessions messages payments snapshots receipts accounts metrics coupons labels transfers schemas alerts",
);
const CONDITIONS = [
  "before each deploy",
  "during the nightly run",
  "when the primary is down",
  "for enterprise customers",
  "behind a feature flag",
  "after a failed health check",
  "in the staging environment",
  "once the quota is reached",
];
const REASONS = [
  "the vendor limits the rate",
  "an outage showed the need",
  "auditors require it",
  "the old path lost data",
  "it halves the cost",
  "mobile clients time out",
];
const ZH_AREAS = list("支付 订单 库存 搜索 登录 对账 物流 风控 报表 网关 会员 营销 客服 结算 消息");
const ZH_PARTS = list("服务 队列 数据库 缓存 任务 接口 集群");
const ZH_VERBS = list("校验 缓存 重试 加密 归档 压缩 清理 同步 合并 记录");
const ZH_THINGS = list("用户身份 退款请求 发票 订单状态 访问令牌 交易流水 优惠券 日志文件 配置变更 告警");
const ZH_CONDITIONS = list("每次发布前 夜间批处理时 主库故障时 灰度期间 超过配额后 在预发环境");
const SYLLABLES = list("ka lo mi ra ten vor zu bel dax fin gor hal jun kel mon nix pol quin ros sil");

export interface Fact {
  text: string;
  /** A question that this fact answers. */
  query: string;
}

export class Corpus {
  constructor(private seed: number) {}

  random(): number {
    this.seed = (Math.imul(this.seed, 1_664_525) + 1_013_904_223) >>> 0;
    return this.seed / 2 ** 32;
  }

  /** One in five is Chinese. */
  next(): Fact {
    const name = Array.from({ length: 3 }, () => this.pick(SYLLABLES)).join("");
    const count = 2 + Math.floor(this.random() * 500);
    return this.random() < 0.2 ? this.chinese(name, count) : this.english(name, count);
  }

  private english(name: string, count: number): Fact {
    const [area, part, verb, things] = [AREAS, PARTS, VERBS, THINGS].map((words) => this.pick(words));
    const reason = this.random() < 0.5 ? `, because ${this.pick(REASONS)}` : "";
    return {
      text: `The ${area} ${part} ${name} ${verb} up to ${count} ${things} ${this.pick(CONDITIONS)}${reason}.`,
      // Half of the questions hold no rare word, which is the slow case for an index.
      query:
        this.random() < 0.5
          ? `how many ${things} does the ${area} ${part} ${name} handle?`
          : `which ${area} ${part} ${verb} ${things}?`,
    };
  }

  private chinese(name: string, count: number): Fact {
    const [area, part, verb, things] = [ZH_AREAS, ZH_PARTS, ZH_VERBS, ZH_THINGS].map((words) =>
      this.pick(words),
    );
    return {
      text: `${area}${part} ${name} ${this.pick(ZH_CONDITIONS)}会${verb}${things}，每批最多 ${count} 条。`,
      query:
        this.random() < 0.5 ? `${name} 怎么${verb}${things}？` : `哪个${area}${part}会${verb}${things}？`,
    };
  }

  private pick(words: string[]): string {
    return words[Math.floor(words.length * this.random() ** 2)] ?? "";
  }
}
