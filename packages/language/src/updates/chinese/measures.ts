import { anyOf, listOf } from "../../text/patterns";
import { withChineseDigits } from "../../text/statement/numbers";

/** A value that its form gives away. Only measures of one shape can stand in for each other. */
export interface Measure {
  text: string;
  start: number;
  shape: string;
  /** Equal for two spellings of one amount. */
  key: string;
}

/** A shape, then its units, with their sizes where they are not 1. */
const UNIT_TABLE = `
  age 岁 周岁
  length cm 厘米 公分 米=100 毫米=0.1 mm=0.1 公里=100000 km=100000
  weight kg 公斤 千克 斤=0.5
  duration 毫秒=0.001 ms=0.001 秒 秒钟 s 分钟=60 min=60 小时=3600 个小时=3600 h=3600 天=86400 d=86400
  duration 周=604800 星期=604800 个星期=604800 个月=2592000 年=31104000
  size 字节 kb=1024 mb=1048576 兆=1048576 gb=1073741824 g=1073741824 tb=1099511627776
  money 元 块 块钱 万元=10000
  share %
  count 个 人 个人 名 位 台 次 条 份 张 只 件 行 字 字符 个字符 倍 遍 轮`;
const OWN_SHAPE = "美元, 欧元, 核, 度, 折, 分, 级, 楼, 层, 年级, px, qps";

const UNITS = new Map<string, { shape: string; size: number }>([
  ...listOf(UNIT_TABLE).flatMap((line) => {
    const [shape = "", ...units] = line.split(" ");
    return units.map((entry) => {
      const [unit = "", size = 1] = entry.split("=");
      return [unit, { shape, size: Number(size) }] as const;
    });
  }),
  ...listOf(OWN_SHAPE).map((unit) => [unit, { shape: unit, size: 1 }] as const),
]);
const SCALES: Record<string, number> = { 千: 1e3, k: 1e3, 万: 1e4, w: 1e4, 亿: 1e8 };

const NUMERALS = "[零一二两三四五六七八九十百]";
const SMALL = String.raw`(?:\d{1,2}|${NUMERALS}{1,3})`;
const UNIT = anyOf([...UNITS.keys()].join(", "));
const FORMS = {
  address: String.raw`[a-z]+://[!-~]+|\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?`,
  email: String.raw`[\w.+-]+@[\w-]+(?:\.[\w-]+)+`,
  phone: String.raw`(?:\+86[ -]?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}(?!\d)|0\d{2,3}-\d{7,8}`,
  date: String.raw`\d{4}[-/]\d\d?[-/]\d\d?|(?:\d{4}年)?${SMALL}月(?:${SMALL}[日号]|[份初底])?|(?:19|20)\d\d年|(?<=每个?月)${SMALL}[日号]`,
  weekday: "(?:周|星期|礼拜)[一二三四五六日天](?!次)(?:[上中下]午$|[早晚]上$)?",
  clock: String.raw`(?:凌晨|早上|上午|中午|下午|傍晚|晚上)?(?:\d\d?:\d\d|${SMALL}点(?:半|整|钟|\d\d?分?)?)`,
  amount: String.raw`(?<![第.])(?<digits>\d+(?:\.\d+)?|(?<![统唯同这那哪每另])${NUMERALS}{1,6}|半)(?<scale>[千万亿kw](?![a-z]))?(?<tenths>(?<=[千万])[一二三四五六七八九]$)? ?(?:(?<unit>${UNIT})(?!(?<=周)[一二三四五六日](?!次)|(?<=人)口)|(?<=[千万亿kw]|[千万][一二三四五六七八九]))(?![a-z])`,
  number: String.raw`v?\d+(?:\.\d+)*(?:\.x)?$`,
};
const MEASURE = new RegExp(
  String.raw`(?<![\w.#/-](?=\w))(?<!第|第${NUMERALS})(?:${Object.entries(FORMS)
    .map(([shape, form]) => `(?<${shape}>${form})`)
    .join("|")})`,
  "gi",
);
const SHAPES = Object.keys(FORMS);
const NUMERAL_RUN = new RegExp(`${NUMERALS}+`, "g");

/** The measures in a clause. A number with no unit counts only at the end: elsewhere it names something. */
export function measuresIn(clause: string): Measure[] {
  return [...clause.matchAll(MEASURE)].map(({ 0: text, index: start, groups = {} }) => {
    const shape = SHAPES.find((name) => groups[name]) ?? "";
    if (shape !== "amount") return { text, start, shape, key: keyOf(text, shape) };
    const unit = UNITS.get(groups.unit?.toLowerCase() ?? "") ?? { shape: "number", size: 1 };
    const number = groups.digits === "半" ? 0.5 : Number(inDigits(groups.digits ?? ""));
    const tenths = Number(inDigits(groups.tenths ?? "0")) / 10;
    const amount = (number + tenths) * (SCALES[groups.scale?.toLowerCase() ?? ""] ?? 1) * unit.size;
    return {
      text,
      start,
      shape: unit.shape,
      key: Number.isNaN(amount) ? text : `${+amount.toPrecision(12)}`,
    };
  });
}

function keyOf(text: string, shape: string): string {
  const plain = inDigits(text.toLowerCase());
  if (shape === "weekday") return plain.replace(/^(?:周|星期|礼拜)/, "").replace("天", "日");
  if (shape === "phone") return plain.replace(/^\+86|\D/g, "");
  if (shape === "date") return (plain.match(/\d+/g) ?? []).map(Number).join("-");
  if (shape !== "clock") return plain.replace(/^v(?=\d)|\.x$|\/$/g, "");
  const [hour = 0, minute = 0] = (plain.replace("半", "30").match(/\d+/g) ?? []).map(Number);
  return `${/下午|晚/.test(plain) && hour < 12 ? hour + 12 : hour}:${minute}`;
}

export function inDigits(text: string): string {
  return text.replace(NUMERAL_RUN, (run) => {
    const digit = "零一二三四五六七八九十".indexOf(run.replace(/^两$/, "二"));
    return run.length === 1 && digit >= 0 ? `${digit}` : withChineseDigits(run);
  });
}
