import type { Routine } from "../script";
import {
  BILLING,
  BILLING_IN_CURSOR,
  BILLING_REPO,
  CHECKOUT,
  CHINA,
  RESEARCH,
  STOREFRONT_REPO,
  SUPPORT,
} from "./cast";

/** Everyday questions. A few have no answer in memory, and a few brush past a replaced or expired value. */
export const ROUTINES: Routine[] = [
  {
    seat: BILLING,
    project: BILLING_REPO,
    errands: [
      [61, "when do billing deploys go out", "The invoice fix is merged. Can it ship today?"],
      [57, "payout timing after capture", "Finance asks when Monday's sales reach the bank."],
      [
        55,
        "idempotency keys for charges",
        "Add a retry around the charge call without risking a double charge.",
      ],
      [53, "webhook handler timeout", "Add a handler for the dispute.opened event."],
      [49, "Kubernetes autoscaling", "Do we have notes on how the workers scale?"],
      [36, "VAT rounding on invoice lines", "This invoice is one cent off the ledger. Is that expected?"],
      [30, "Kestrel Pay API version", "Which SDK release should the payout importer use?"],
      [13, "card refund window", "Decide when the admin's refund button should be disabled."],
    ],
  },
  {
    seat: BILLING_IN_CURSOR,
    project: BILLING_REPO,
    errands: [
      [46, "failed renewal retry schedule", "Write the email that members get after a failed renewal."],
      [42, "payment tests and Postgres", "Add tests for proration when a member upgrades."],
      [34, "correcting an issued invoice", "A wholesale invoice went out with the wrong address."],
      [27, "staging database restore", "My test invoices vanished from staging over the weekend."],
      [20, "migration style", "Add a column for the dunning attempt number."],
    ],
  },
  {
    seat: CHECKOUT,
    project: STOREFRONT_REPO,
    errands: [
      [59, "guest checkout and accounts", "Where should the create-account prompt go?"],
      [51, "free shipping threshold", "Update the progress bar's text in the mini cart."],
      [48, "discount code for backpacks", "Which promotions should the cart banner show?"],
      [43, "dark theme palette", "Do we have colours for a dark theme?"],
      [40, "3-D Secure in Safari", "Could bank verification open in a modal?"],
      [32, "stock reserved during checkout", "Show a notice when the reservation is about to run out."],
      [11, "third-party scripts on the payment page", "Marketing wants a heatmap tool on every page."],
      [7, "refund to the original card", "Write the refund paragraph for the order status page."],
    ],
  },
  {
    seat: RESEARCH,
    errands: [
      [56, "chargeback evidence deadline", "Check our dispute notes against the new merchant terms."],
      [38, "warehouse stock feed and export", "List what we know about the warehouse integration."],
      [25, "Klarna instalments", "Has anyone looked into buy now, pay later?"],
      [16, "Nordpost delivery to Sweden", "Draft the delivery table for the Nordic help page."],
    ],
  },
  {
    seat: SUPPORT,
    errands: [
      [58, "return unused gear", "The jacket doesn't fit and still has its tags. Can I send it back?"],
      [57, "七天无理由退货", "气罐买多了，没用过，可以退吗？"],
      [55, "tent warranty", "The zip on my tent broke after a year. Is it covered?"],
      [50, "same day shipping from the warehouse", "If I order this morning, does it leave today?"],
      [47, "is shipping free", "My basket is €68. Do I pay for delivery?"],
      [44, "上海仓当天发货", "下午三点下单，今天能发出吗？"],
      [37, "kayak rental", "Do you rent out kayaks?"],
      [28, "微信退款多久到账", "昨天申请的退款怎么还没到？"],
      [14, "express delivery for gas canisters", "Why can't I pick express for my stove order?"],
      [6, "warranty refund to card", "My backpack is four months old. How would I get the money back?"],
    ],
  },
  {
    seat: CHINA,
    project: BILLING_REPO,
    errands: [
      [53, "每日对账任务几点运行", "财务问今天的对账结果什么时候出。"],
      [52, "支付宝对账单编码", "解析支付宝账单时商品名全是乱码。"],
      [44, "对账差异怎么处理", "今天有两笔差异，各差一分钱。"],
      [41, "切日时区", "月报的起止时间应该怎么取？"],
      [34, "已开票订单退款", "这笔订单已经开过发票，顾客要退货。"],
      [26, "数字人民币", "我们评估过数字人民币吗？"],
      [23, "支付回调丢失 查单", "顾客说已经扣款，但订单还是待支付。"],
      [5, "境外银行卡订单归档", "写一个归档历史订单的定时任务。"],
    ],
  },
];
