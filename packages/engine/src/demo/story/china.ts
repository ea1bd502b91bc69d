import { ask, assistant, claim, type Scene, slip, stated, tool, user, write } from "../script";
import { CHINA, BILLING_REPO as project } from "./cast";

export const CHINA_SCENES: Scene[] = [
  {
    id: "china-onboarding",
    seat: CHINA,
    day: 61,
    task: "了解中国区的支付和对账工作",
    steps: [
      user(
        "我在上海，负责中国区的微信支付、支付宝和每日对账。跟我用中文，代码注释用英文。汇报先说结论，再列明细。",
      ),
      stated("profile", "服务于上海的支付工程师，对方负责中国区的微信支付、支付宝和每日对账。"),
      stated("preference", "日常沟通用中文，代码注释用英文。"),
      stated("preference", "对账汇报先给结论，再列差异明细。"),
      user(
        "有条红线：生产库的账务流水只能追加，错账用冲正，审计要查。这个季度的目标是自动对平率做到 99.9%。",
      ),
      stated("rule", "生产库的账务流水只追加、不修改，错账一律用冲正记录更正。", {
        why: "审计要求每一笔变动都可追溯。",
      }),
      stated("goal", "本季度把中国区的自动对平率提高到 99.9%。"),
    ],
    summary: "明确了分工、账务红线和本季度的对账目标。",
  },
  {
    id: "daily-reconciliation",
    seat: CHINA,
    day: 54,
    project,
    task: "搭建微信支付和支付宝的每日对账任务",
    steps: [
      tool(
        "shell",
        "09:00 下载微信账单：账单生成中。10:05 重试：成功。支付宝账单：GBK 编码，金额单位为元，末尾 4 行为汇总。",
      ),
      write("fact", "微信支付前一日的账单在北京时间 10 点后才能下载。", { key: "wechat-bill" }),
      write("fact", "支付宝对账单是 GBK 编码，金额单位为元，末尾四行是汇总。"),
      user(
        "那对账任务定在 10:30。匹配用商户订单号，别用金额加时间，大促时同价订单太多。差异处理流程写在飞书的《对账差异处理手册》里。",
      ),
      stated("fact", "每日对账任务在北京时间 10:30 运行。", claim("每日对账任务", "运行时间", "10:30")),
      stated("decision", "对账以商户订单号作为匹配依据。", {
        why: "大促期间同价订单很多，按金额加时间匹配会串单。",
      }),
      stated("reference", "对账差异的处理流程见飞书文档《对账差异处理手册》。"),
      user("好的，谢谢！"),
      slip("好的，谢谢！"),
    ],
    summary: "每日对账任务已上线，覆盖微信支付和支付宝。",
  },
  {
    id: "midnight-mismatch",
    seat: CHINA,
    day: 45,
    project,
    task: "排查每天都出现的对账差异",
    steps: [
      user("连续三天都有几十笔对不上，第二天又自己平了，查一下。"),
      ask("对账任务 账单 时间"),
      tool("psql", "差异共 87 笔，支付时间全部在北京时间 00:00–08:00。本地按 UTC 切日，渠道按北京时间切日。"),
      assistant("是切日口径不一致：凌晨的订单被我们算进了前一天。"),
      write("history", "对账曾连续三天出现共 87 笔差异，原因是本地按 UTC 切日，而渠道按北京时间切日。"),
      user(
        "统一按北京时间切日。另外你刚才把一分钱的差异直接抹平了，这不行，小差异往往是系统性问题，要逐笔列出来。",
      ),
      stated("decision", "中国区账务统一按北京时间零点切日。", {
        why: "与微信支付、支付宝的账单口径保持一致。",
      }),
      stated("feedback", "一分钱的对账差异也要逐笔列出，不能自动抹平。", {
        why: "小额差异往往是系统性问题的信号。",
        howToApply: "在日报中单列小额差异，并附上订单号。",
      }),
    ],
    state: {
      goal: "消除每天重复出现的对账差异",
      current_hypothesis: "本地与渠道的切日时区不一致",
      completed_steps: ["导出三天的 87 笔差异", "改按北京时间切日并重跑"],
      failed_steps: [{ step: "重新下载账单再比对", reason: "文件完全相同，差异依旧" }],
      evidence: ["差异订单全部发生在凌晨 0 点到 8 点"],
      confirmed_facts: ["重跑后三天全部对平"],
      rejected_hypotheses: ["支付回调丢失"],
      missing_info: ["上月月报是否需要重出"],
      next_actions: ["补充跨日订单的回归测试"],
    },
    summary: "差异源于切日时区不一致，改为北京时间后全部对平。",
  },
  {
    id: "fapiao-rollout",
    seat: CHINA,
    day: 35,
    task: "上线电子发票",
    steps: [
      user(
        "中国区只开电子发票，确认收货后 48 小时内开，这样能少很多红冲。企业抬头必须填税号。已开票的订单要退款，得先红冲。",
      ),
      stated("decision", "中国区只开电子发票，在确认收货后 48 小时内开具。", {
        why: "收货后再开票，可以减少退货带来的红冲。",
      }),
      stated("fact", "开具企业抬头的发票必须提供纳税人识别号。"),
      stated("fact", "已开票的订单退款前，需要先红冲原发票。"),
      user("运费要不要单独开票，可能再看看吧，还没定。"),
      slip("运费可能要单独开票吧，还没定。"),
      tool("shell", "沙箱环境开票接口压测：每秒 5 次以上返回限流。"),
      write("fact", "开票接口的限流是每秒 5 次。", {
        review: { reject: "这是沙箱的限额，生产环境不同，请以合同为准。" },
      }),
    ],
    summary: "电子发票已上线，运费是否单独开票待定。",
  },
  {
    id: "mini-program-payments",
    seat: CHINA,
    day: 24,
    project,
    task: "处理小程序支付掉单",
    steps: [
      tool("logs", "网关证书过期 40 分钟，期间 63 笔微信支付回调失败，用户已扣款但订单仍显示待支付。"),
      write("history", "网关证书过期 40 分钟，导致 63 笔小程序订单已扣款却显示待支付。"),
      user(
        "不能只靠回调，下单 5 分钟没回调就主动查单。关单前也要先查，你刚才的脚本差点关掉已付款的单。对账挪到 11 点，微信账单月初总晚。",
      ),
      stated("decision", "下单 5 分钟仍未收到支付回调时，主动向渠道查单。", {
        why: "回调会丢失，不能作为唯一依据。",
      }),
      stated("feedback", "关闭超时订单之前，先向渠道查询支付状态。", {
        why: "清理脚本曾差点关闭已付款的订单。",
        howToApply: "只关闭渠道明确返回未支付的订单。",
      }),
      stated("fact", "每日对账任务在北京时间 11:00 运行。", {
        ...claim("每日对账任务", "运行时间", "11:00"),
        why: "微信账单在月初经常延迟。",
      }),
    ],
    summary: "63 笔掉单已补齐，新增主动查单，对账改到 11 点。",
  },
  {
    id: "channel-fees",
    seat: CHINA,
    day: 0,
    task: "核对本月的渠道手续费",
    steps: [
      user("核一下这个月的手续费。对了，听说支付宝下季度要把费率降到 0.55%。"),
      stated("fact", "听说支付宝下季度会把费率降到 0.55%。", { evidence: "inferred", review: "wait" }),
      tool("psql", "微信支付手续费逐笔按 0.6% 四舍五入到分，与账单一致；按日汇总计算则相差 3.12 元。"),
      write("fact", "微信支付的手续费按 0.6% 逐笔计算，四舍五入到分。", { review: "wait" }),
      user("那以后月结报表按渠道分别列手续费，财务要分开入账。"),
      stated("decision", "月结报表按支付渠道分别列出手续费。", {
        why: "财务需要按渠道分开入账。",
        review: "wait",
      }),
    ],
    state: {
      goal: "核对本月渠道手续费",
      completed_steps: ["微信支付已核平"],
      next_actions: ["核对支付宝", "向客户经理确认新费率"],
    },
  },
];
