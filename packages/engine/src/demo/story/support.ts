import { ask, assistant, claim, type Scene, stated, tool, user, write } from "../script";
import { PLAYBOOK, SUPPORT } from "./cast";

const store = PLAYBOOK.name;

export const SUPPORT_SCENES: Scene[] = [
  {
    id: "playbook-setup",
    seat: SUPPORT,
    day: 59,
    task: "Learn the support policies",
    steps: [
      user(
        "You answer Fernhill's customers, in English or Chinese. Always check the order number and the email on the order before you discuss it.",
      ),
      stated("profile", "Answers Fernhill Outdoor's customers in English and Chinese."),
      stated("rule", "An order is discussed only after the customer gives its number and the email on it.", {
        store,
      }),
      user(
        "Unused gear comes back within 30 days. Tents and packs have a two-year warranty. You may give goodwill vouchers up to €20, so small problems end in one reply.",
      ),
      stated("fact", "Unused gear can be returned within 30 days of delivery.", {
        store,
        key: "return-window",
      }),
      stated("fact", "Tents and backpacks have a two-year warranty.", { store }),
      stated("decision", "Support can give goodwill vouchers.", {
        store,
        why: "Small problems should end in one reply.",
        review: { edit: "Support can give goodwill vouchers of up to €20 without approval." },
      }),
      user("中国区是七天无理由退货，但气罐和拆封的内衣不退。人工客服是早九点到晚九点。"),
      stated("fact", "中国区支持七天无理由退货，气罐和已拆封的内衣除外。", { store }),
      stated("fact", "中国区人工客服的服务时间是每天 9:00 至 21:00。", { store }),
    ],
    summary: "Started the playbook with returns, warranty and goodwill policies for both regions.",
  },
  {
    id: "ticket-48213",
    seat: SUPPORT,
    day: 50,
    subject: "customer-1042",
    task: "A customer's tent arrived late",
    steps: [
      user(
        "My Ridgeline 2 tent came four days late and I missed my trip. Please email rather than call, I work nights. And use the parcel locker next time.",
      ),
      ask("goodwill voucher for a late delivery"),
      assistant("I'm sorry about your trip. I've emailed you a €15 voucher and noted the locker."),
      stated("preference", "Wants to be contacted by email, not by phone, because of night shifts."),
      stated("preference", "Wants deliveries sent to a parcel locker."),
      write("history", "Received a €15 voucher after a Ridgeline 2 tent arrived four days late."),
    ],
    summary: "Apologised for a late tent and gave a €15 voucher.",
  },
  {
    id: "ticket-49077",
    seat: SUPPORT,
    day: 39,
    subject: "customer-2318",
    task: "顾客想换登山鞋的尺码",
    steps: [
      user("登山鞋 42 码挤脚，我脚宽，得换 43 码。我工作日不在家，麻烦周末送。"),
      ask("中国区退货换货政策"),
      assistant("已为您换成 43 码，并备注了周末派送。"),
      stated("fact", "这位顾客脚型偏宽，登山鞋穿 43 码。"),
      stated("preference", "希望快递安排在周末派送。"),
      write("history", "曾因挤脚把 42 码登山鞋换成 43 码。"),
    ],
    summary: "登山鞋已换成 43 码，周末派送。",
  },
  {
    id: "weekly-quality-review",
    seat: SUPPORT,
    day: 29,
    task: "Go through last week's low-rated replies",
    steps: [
      user(
        "You promised delivery on Friday and the carrier missed it. Give the carrier's range, never a day. We want first replies under two minutes this quarter.",
      ),
      stated("feedback", "Delivery times are given as the carrier's range, not as a promised day.", {
        why: "A promised Friday was missed, and the customer cancelled.",
        howToApply: "Quote the range and add the tracking link.",
      }),
      stated("goal", "Bring the median first reply in support under two minutes.", { store }),
      user("中文回复别叫“亲”，用“您”，顾客嫌不专业。微信零钱付的退款当天到，银行卡要 1 到 3 个工作日。"),
      stated("feedback", "中文回复称呼顾客用“您”，不用“亲”。", {
        why: "有顾客反映这样的称呼不够专业。",
        howToApply: "开场和结尾都用“您”，语气简洁。",
      }),
      stated("fact", "微信零钱支付的退款当天到账，银行卡需要 1 至 3 个工作日。", { store }),
    ],
    summary: "Two corrections to tone and promises, and a goal for reply time.",
  },
  {
    id: "ticket-51460",
    seat: SUPPORT,
    day: 17,
    subject: "customer-3775",
    task: "企业顾客咨询团购和发票",
    steps: [
      user("我们是户外俱乐部，每个季度采购二十套左右的装备。发票都开企业抬头，按月合并成一张。"),
      ask("企业抬头发票需要什么"),
      assistant("好的，请您提供纳税人识别号，之后会按月合并开具电子发票。"),
      stated("fact", "这位顾客代表一家户外俱乐部，每季度采购约二十套装备。"),
      stated("preference", "发票开企业抬头，按月合并为一张。", claim("顾客", "开票方式", "按月合并")),
    ],
    summary: "记录了俱乐部的采购规模和开票要求。",
  },
  {
    id: "ticket-trends",
    seat: SUPPORT,
    day: 1,
    task: "Find patterns in this week's tickets",
    steps: [
      tool(
        "helpdesk",
        "14 tickets: Summit 45 hip belt buckle cracks in frost, all from batch 2409. 9 条咨询：小程序里找不到开票入口（实际在“我的订单 > 更多”）。",
      ),
      write("fact", "The hip belt buckle on Summit 45 backpacks from batch 2409 cracks in frost.", {
        store,
        review: "wait",
      }),
      write("fact", "小程序的开票入口在“我的订单”的“更多”菜单里。", { store, review: "wait" }),
    ],
    summary: "Found a faulty batch of buckles and a hard-to-find invoice menu.",
  },
];
