import { listOf } from "../../text/patterns";

/** Attributes with one value at a time. Each entry has its canonical name, then its other names as patterns. */
const SINGLE = `
  名字 姓名 名称 全名 大名 名
  年龄 年纪 岁数
  身高 个子 个头
  体重
  生日 出生日期
  电话 (?:联系)?(?:电话|手机)(?:号码?)? 号码 联系号码
  邮箱 (?:联系|电子)?邮箱(?:地址|账号)? (?:电子)?邮件地址 电子邮件 电邮 e-?mail(?:地址)?
  微信 微信号
  单位 (?:工作|上班|任职|就职|所在)?的?(?:单位|公司)(?:名称|名字|名)? (?:工作|上班)的地方 雇主 东家
  工作地点 (?:工作|上班|办公)的?(?:地点?|城市)
  职位 职务 岗位 头衔 职业 工作
  职级 级别 等级
  部门 所在的?(?:部门|团队) 所属(?:部门|团队)
  学校 就读的?学校
  学历 最高学历 教育背景 教育程度 文化程度
  专业
  老家 家乡 故乡 籍贯
  位置 (?:家庭)?住址 家庭地址 住处 (?:现?居住|常住|所在)的?(?:地点?|城市) 住的地方 地点
  部署位置 部署的?(?:地点|地方|平台)
  地址 网址 链接 url 访问地址
  工资 薪水 薪资 月薪
  上司 老板 (?:直属|直接)?(?:领导|上级|主管) 汇报对象
  配偶 老婆 妻子 太太 老公 丈夫 爱人
  女朋友 女友
  男朋友 男友
  负责人 责任人 owner
  维护者 维护人 maintainer
  联系人 对接人 接口人
  值班人 值班人员 oncall on-call
  编辑器 代码编辑器 ide
  操作系统 os
  数据库 db
  语言 编程语言 开发语言
  包管理器 包管理(?:工具)? 依赖管理(?:工具)?
  端口 (?:监听的?)?端口号?
  版本 版本号
  超时 超时(?:时间|时长|设置|阈值) timeout
  有效期 过期时间 有效时间 有效时长 有效期限 ttl
  保留期 (?:保留|保存|留存)(?:期限?|时间|时长|天数)
  截止日期 截止时间 截止日 最后期限 deadline ddl
  上限 最大值 限额
  价格 售价 定价 价钱 单价
  人数 成员数
  目录 文件夹
  时间 日期 时长
  ip ip地址
  婚姻状况, 状态, 时区, 域名, 主机, 路径, 分支, 框架, 区域, 预算, 阈值, 频率, 间隔, 周期, 大小
  容量, 格式, 编码, 协议, 许可证, 主题, 颜色, 字体, 工位, 房间, 房租, 型号, 车牌, 血型
  星座, 国籍, 首都, 总部, 经理, 组长, 队长, 班长, 校长, 主任, 总监, 导师, 班主任, 房东
  作者, 创始人, ceo, cto`;

const NAMES = listOf(SINGLE).map((line) => line.split(" "));
// A group for each attribute. The match that starts first is the longest.
const KNOWN = new RegExp(
  `(?:${NAMES.map((names) => `((?<![a-z](?=[a-z]))(?:${names.join("|")}))`).join("|")})$`,
);

const SEVERAL =
  /(?:爱好|兴趣|特长|技能|(?<![男女])朋友|好友|同事|同学|室友|邻居|亲戚|下属|学生|孩子|宠物|成员|客户|用户|依赖项?|插件|功能|特性|特点|特色|[优缺]点|[优劣]势|好处|问题|风险|需求|要求|任务|待办|标签|别名|例子|示例|习惯|偏好|规[则范定]|约定|原则|限制|经验|教训|事项|项目|作品|之一|bug|坑)$|(?<!最)(?:喜欢|喜爱|爱|讨厌|常|支持|擅长|负责|参与)[^的]{0,2}的|另|相关|参考|报错|其中|其他|有个|一[个位名种项条]/;
const OPINION =
  /(?:原因|目[标的]|作用|用途|意思|想法|看法|观点|结论|重点|关键|做法|职责|前提|结果|感觉|评价)$/;
const HELD_BY_A_PERSON = /(?:[人者长师司偶友理任监管东]|教练|医生|ceo|cto)$/;
/** How Chinese nouns for a property end, for those that no list could hold. */
const NOUN_ENDING =
  /..[人者员长名号码量数率度期间址器库式色价费额型言具架限值点案略法商台擎源像口关列存令缀钥层]$/;

/** The known attribute that a lower-cased phrase ends with, and what stands before it. */
export function endingAttribute(phrase: string): { before: string; attribute: string } | undefined {
  const match = KNOWN.exec(phrase);
  const attribute = match && NAMES[match.findIndex((group, index) => index > 0 && group) - 1]?.[0];
  return attribute ? { before: phrase.slice(0, match.index), attribute } : undefined;
}

export const namesSeveral = (phrase: string): boolean => SEVERAL.test(phrase);
export const namesAnOpinion = (phrase: string): boolean => OPINION.test(phrase);
export const namesARole = (phrase: string): boolean => HELD_BY_A_PERSON.test(phrase);
export const endsLikeAnAttribute = (phrase: string): boolean => NOUN_ENDING.test(phrase);
