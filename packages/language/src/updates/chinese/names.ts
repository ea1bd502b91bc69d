import { anyOf, pattern } from "../../text/patterns";

const SURNAME =
  "[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦邹孟熊秦邱江尹薛闫雷侯龙史陶黎贺顾毛郝龚邵钱严孔汤]";
/** These begin too many common words to mark a subject as a person. */
const AMBIGUOUS_SURNAME = "[高程任金方石付白段万武戴莫向常温康文安易乔]|欧阳|司马|上官";
const NICKNAME = "[小老阿][^家组时区队店]";
const RELATION =
  "[爸妈哥姐弟妹叔婶舅姑姨爷奶伯嫂侄甥]子?|[父母]亲|儿子|女儿|孩子|老[婆公板师]|配偶|上司|下属|同[事学]|[朋室好]友|邻居";

const PERSONAL_NAME = new RegExp(
  `^(?:${NICKNAME}|(?:${SURNAME}|${AMBIGUOUS_SURNAME})[^人的手]{1,2}|[A-Za-z]+(?: [A-Za-z]+)?)$`,
);
const PERSON = pattern`^(?:${NICKNAME}|${SURNAME}.{1,2})$|(?:${RELATION})$`;

const REGION = anyOf(`
  中国, 美国, 英国, 法国, 德国, 日本, 韩国, 泰国, 加拿大, 澳大利亚, 澳洲, 欧洲, 国内, 国外, 海外, 河北, 河南, 山东,
  山西, 湖北, 湖南, 广东, 广西, 江苏, 江西, 浙江, 安徽, 福建, 四川, 贵州, 云南, 陕西, 甘肃, 青海, 辽宁, 吉林,
  黑龙江, 海南, 台湾, 新疆, 西藏, 宁夏, 内蒙古`);
const CITY = anyOf(`
  北京, 上海, 天津, 重庆, 广州, 深圳, 杭州, 南京, 苏州, 成都, 武汉, 西安, 长沙, 郑州, 青岛, 济南, 合肥, 福州, 厦门,
  宁波, 无锡, 东莞, 佛山, 珠海, 昆明, 贵阳, 南宁, 南昌, 太原, 石家庄, 沈阳, 大连, 长春, 哈尔滨, 兰州, 海口, 三亚,
  香港, 澳门, 台北, 新加坡, 东京, 大阪, 首尔, 伦敦, 巴黎, 柏林, 纽约, 旧金山, 西雅图, 悉尼, 多伦多, 温哥华`);

const PLACES = {
  region: pattern`^(?:${REGION}|.{2,3}省)$`,
  city: pattern`^(?:${REGION}省?)?(?:${CITY}|.{2,3}[市州])$`,
  district: /.[区县镇村]$(?<![小园社校]区)/,
  spot: /(?:[路街巷楼层室园厦]|[小园社校]区|公寓|附近|\d号|机房)$/,
};
const CITY_AT_START = pattern`^${CITY}`;

type PlaceScale = keyof typeof PLACES;

export const isPersonalName = (value: string): boolean => PERSONAL_NAME.test(value);
export const isPerson = (subject: string): boolean => PERSON.test(subject);
const cityOf = (place: string): string | undefined => CITY_AT_START.exec(place)?.[0];

/** How large a place is. Places of different scales may lie one inside the other. */
export function scaleOf(place: string): PlaceScale | undefined {
  return (Object.keys(PLACES) as PlaceScale[]).find((scale) => PLACES[scale].test(place));
}

export const isSettlement = (place: string): boolean => (scaleOf(place) ?? "spot") !== "spot";

/** Whether one of two places may lie inside the other. */
export function nestingOf(a: string, b: string): "apart" | "nested" | "unsure" {
  const [city, otherCity] = [cityOf(a), cityOf(b)];
  if (city && otherCity) return city !== otherCity || scaleOf(a) === scaleOf(b) ? "apart" : "unsure";
  const [scale, otherScale] = [scaleOf(a), scaleOf(b)];
  if (scale === otherScale) return "apart";
  return scale && otherScale ? "nested" : "unsure";
}
