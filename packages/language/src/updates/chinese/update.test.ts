import { describe, expect, it } from "vitest";
import { listOf } from "../../text/patterns";
import { chineseUpdateOf } from "./update";

/** One pair a line: the earlier text, an arrow, and the later one. */
const CERTAIN = {
  "an attribute with a new value": `
    小林的编辑器是 Vim → 小林的编辑器是 Emacs
    小林用的编辑器是 Vim → 小林的IDE是 Zed。
    我的发小他们公司叫远山物流 → 我发小的单位是白鹭传媒。
    咱们的默认分支是 master → 默认分支为 main
    小林的老家是江苏苏州 → 小林是福建厦门人
    小林的生日是 3 月 5 日 → 小林 7 月 12 号过生日
    时长以秒为单位 → 时长以毫秒为单位
    网关的端口：8080 → 网关端口是 9090
    网关监听 8080 端口 → 网关的端口号是 80
    球队的吉祥物是企鹅 → 球队的吉祥物是熊猫
    发布审批人是老周 → 发布审批人是小吴
    我家的猫叫团子 → 我的猫叫年糕
    我爸爸的座驾是帕萨特 → 我老爸的座驾是凯美瑞
    小林的老板是王建国 → 小林的直属领导是陈静
    小林是支付组的组长 → 支付组的组长是老周
    我最喜欢的颜色是蓝色 → 我最喜欢的颜色是绿色
    用户的时区是 UTC+8 → 我的时区是 UTC+9
    配置文件放在 /etc/app.conf → 配置文件位于 /opt/app/app.conf
    线上环境的域名是 a.example.com → 生产环境域名是 b.example.com
    Python 版本是 3.11 → Python 的版本号是 3.12
    文档地址是 https://example.com/a → 文档链接：https://example.com/b
    閘道的負責人是老周 → 閘道的负责人是小吳`,
  "an attribute implied by the verb or the value": `
    小林住在苏州 → 小林搬到了厦门
    我住苏州 → 我现在住在厦门了
    小林家在苏州 → 小林上个月搬去厦门了
    小林的住址是梧桐路 8 号 → 小林住在银杏街 12 号
    小林在远山物流上班 → 小林跳槽到了白鹭传媒
    小林就职于远山物流 → 小林入职了白鹭传媒
    小林在远山物流工作 → 小林从远山物流离职了
    订单服务部署在阿里云上 → 订单服务部署在腾讯云
    订单服务部署在 AWS → 订单服务已迁移到 GCP
    对账模块由老周负责 → 对账模块的负责人是小吴
    对账模块由老周负责 → 对账模块改由小吴负责
    老周负责对账模块 → 对账模块交给小吴了
    对账模块的负责人是老周 → 小吴接手了对账模块
    小林今年二十八岁 → 小林都 31 岁啦
    小林的年龄是 28 → 小林 29 岁了
    外公今年 70 → 外公今年 71 了
    外甥身高 1.5 米 → 外甥个子挺高的，有 162cm
    小林是产品经理 → 小林升任产品总监
    办公室在望京 → 办公室搬到了中关村
    办公室在 3 楼 → 办公室在 5 楼`,
  "one measure that differs": `
    日志保留 30 天 → 日志保留 90 天
    日志保留 30 天 → 日志的保留时间改为两周
    令牌 2 小时后过期 → 令牌的有效期是 30 分钟
    站会每天上午 9 点开始 → 站会每天上午 10 点开始
    站会是每天 9:30 → 站会改到 10 点了
    周会在周一 → 周会改到周三
    数据库每天备份一次 → 数据库每小时备份一次
    团队有 5 个人 → 团队现在有 8 个人
    上传文件最大 10MB → 上传文件最大 50MB
    失败后最多重试 3 次 → 失败后最多重试 5 次
    接口限流每秒 100 次 → 接口限流每秒 200 次
    测试覆盖率不低于 80% → 测试覆盖率不低于 90%
    项目截止日期是 3 月 1 日 → 项目截止日期推迟到 4 月 15 日`,
  "an announced change": `
    计费服务使用 Postgres → 计费服务改用 MySQL
    计费服务使用 Postgres → 计费服务不再使用 Postgres
    计费服务使用 Postgres → 计费服务不用 Postgres 了
    计费服务使用 Postgres → 计费服务从 Postgres 换成了 TiDB
    计费服务使用 Postgres → 计费服务的数据库改成 MySQL 了
    计费服务使用 Postgres → 计费服务现在用 MySQL 了
    登录使用 session → 我们从 session 迁移到了 JWT
    登录使用 session → 登录改用 JWT
    登录用的是 session → 登录不再用 session，改用 JWT
    我们用 Jest 做单元测试 → 单测改用 Vitest
    我们用 Jest 做单元测试 → 我们把 Jest 换成了 Vitest
    我们用 Jest 做单元测试 → 我们用 Vitest 替换了 Jest
    我们用 Jest 做单元测试 → Jest 已被 Vitest 取代
    我们用 Jest 做单元测试 → Jest 已经弃用了
    我们用 npm 安装依赖 → 包管理器改用 pnpm
    项目使用 Node 18 → 项目升级到了 Node 20
    项目使用 Node 18 → Node 已升级到 20
    网关的超时时间是 30 秒 → 把网关超时调整为 60 秒
    网关的超时时间是 30 秒 → 网关超时由 30 秒延长至 1 分钟
    网关的超时时间是 30 秒 → 因为下游太慢，我们把网关的超时改成了 60s
    用户偏好深色主题 → 用户改用浅色主题
    后端是用 Java 写的 → 后端已经用 Go 重写了
    账单表按客户分片 → 账单表改为按月份分片
    通知走短信 → 通知改走站内信
    网关有 2 个副本 → 网关的副本数调整为 4
    集群共 8 台机器 → 集群扩容到 10 台机器
    我的教练叫阿东 → 我换教练了，现在的教练是小雨
    小林在风控组 → 小林转到了支付组
    合并前必须跑压测 → 合并前不用再跑压测了
    房租两千八 → 房租涨到三千二了
    缩进用 4 个空格 → 缩进改为 2 个空格
    项目的名字是北斗 → 项目改名为天枢
    小林的手机号是 13800000001 → 小林换号了，新号码是 13800000002
    小林住在苏州 → 小林以前住在苏州，现在住在厦门`,
  "an earlier text that was itself a change": `
    小林搬到了厦门 → 小林搬到了成都
    我们从 npm 换成了 yarn → 我们从 yarn 换成了 pnpm
    单测不再用 Jest，改用 Mocha → 单测改用 Vitest
    网关端口改成了 9090 → 网关的端口是 7070
    计费服务不再使用 Redis → 计费服务又开始使用 Redis 了`,
  "the opposite": `
    小林喜欢香菜 → 小林讨厌香菜
    我很喜欢吃香菜 → 我现在不喜欢香菜了
    小林讨厌跑步 → 小林爱上了跑步
    网关支持 HTTP/3 → 网关不支持 HTTP/3
    周五可以发布 → 周五禁止发布
    合并前需要两人审批 → 合并前不再需要两人审批
    生产环境开启了调试日志 → 生产环境已关闭调试日志
    我喝咖啡 → 我不喝咖啡了`,
  "one of several clauses": `
    小林住在苏州 → 小林今年 30 岁，住在厦门
    小林 29 岁，住在苏州 → 小林 29 岁，住在厦门
    网关的端口是 8080 → 更新：网关部署在 AWS，端口是 9090。`,
};

const DOUBTFUL = {
  "rival options": `
    计费服务使用 Postgres → 计费服务使用 MySQL
    我们用 npm → 我们用 pnpm
    项目使用 Node 18 → 项目使用 Node 20`,
  "an earlier text that says more": `
    小林住在苏州，养了两只猫 → 小林搬到了厦门
    网关的端口是 8080。重启前要先摘流量。 → 网关的端口是 9090
    计费服务使用 Postgres 和 Redis → 计费服务不再使用 Redis`,
  "an unclear case": `
    老周负责对账模块 → 小吴负责对账模块
    小林是产品经理 → 小林是设计师
    订阅费是每月 20 元 → 订阅费是每年 200 元
    订阅费是每年 200 元 → 订阅费调整为每月 25 元
    报表按天汇总 → 报表现在按周汇总
    小林坐地铁上学 → 小林现在骑车上学
    他住在苏州 → 他住在厦门
    网关的端口是 8080 → 网关的端口暂时改成 9090
    构建变慢的原因是缓存失效 → 构建变慢的原因是磁盘太小
    计费服务使用 Foobar → 计费服务改用 Quux
    小林周一健身 → 小林周三健身
    每 5 分钟重试 3 次 → 每 10 分钟重试 3 次`,
};

const NONE = {
  "values that accumulate": `
    计费服务使用 Postgres → 计费服务使用 Redis
    计费服务使用 Redis → Redis 占用 2 GB
    计费服务使用 Postgres → 计费服务也使用 MySQL
    小林喜欢香菜 → 小林喜欢芹菜
    小林住在苏州，用 Vim → 小林用 Redis
    小林喜欢香菜 → 小林讨厌芹菜
    网关支持 Python 3.11 → 网关支持 Python 3.12
    小林会说日语 → 小林会说德语
    小林有一只猫 → 小林有一只狗
    网关依赖 Redis → 网关依赖 etcd
    小林的爱好是爬山 → 小林的爱好是摄影
    小林的同事是老周 → 小林的同事是小吴
    老周负责对账模块 → 老周负责退款模块
    小林是工程师 → 小林是苏州人
    我哥哥是医生 → 我哥哥是党员
    小林的老板是王建国 → 小林的老板是东北人
    Redis 是内存数据库 → Redis 是单线程的
    小林的邮箱是 a@example.com → 小林的另一个邮箱是 b@example.com`,
  "another subject or qualifier": `
    我堂哥住在苏州 → 我堂弟住在厦门
    我的邮箱是 a@example.com → 我们的邮箱是 b@example.com
    我住在苏州 → 我妈住在厦门
    测试环境的端口是 8080 → 生产环境的端口是 80
    在测试环境，端口是 8080 → 在生产环境，端口是 80
    小林的工作邮箱是 a@example.com → 小林的私人邮箱是 b@example.com
    网关的读超时是 5 秒 → 网关的写超时是 10 秒
    前端使用 TypeScript → 后端改用 Rust
    我们用 Postgres 存订单 → 我们用 MySQL 存日志
    小林在苏州工作 → 小林在远山物流工作
    小林的编辑器是 Vim → 老周不再用 Vim 了
    订单服务使用 Postgres → 计费服务从 Postgres 换成了 MySQL
    订单服务很重要，端口是 8080 → 计费服务很稳定，端口是 9090
    2023 年的预算是 10 万元 → 2024 年的预算是 20 万元
    缓存是 2GB → 缓存是 Redis`,
  "numbers that identify": `
    第1条规则是先写测试 → 第2条规则是先写文档
    订单41的状态是已发货 → 订单42的状态是已取消
    服务12的端口是 8012 → 服务13的端口是 8013
    服务 12 使用 Postgres → 服务 13 使用 MySQL
    需要复查订单41 → 需要复查订单42
    第 3 次迭代有 5 个人 → 第 4 次迭代有 6 个人
    3 楼有 2 个会议室 → 4 楼有 3 个会议室`,
  "a statement that only builds on the old value": `
    session cookie 有效期 7 天 → 登录从 session 换成了 JWT
    Postgres 的连接数上限是 200 → 我们不再使用 Postgres
    计费服务使用 Redis → 计费服务从 Postgres 换成了 MySQL
    计费服务使用 Redis → Redis 迁移到了 AWS
    计费服务使用 Redis → Redis 改成了集群模式
    订单服务部署在阿里云 → 订单服务迁移到了 TiDB
    计费服务使用 Redis → 计费服务改用 MySQL`,
  "events, the past, plans and questions": `
    小林去过西藏 → 小林去过新疆
    修复了 3 个缺陷 → 修复了 5 个缺陷
    小林买了 2 本书 → 小林买了 3 本书
    小林住在苏州 → 小林以前住在厦门
    小林曾经住在苏州 → 小林住在厦门
    小林住在苏州 → 小林打算搬到厦门
    小林住在苏州 → 小林下周要搬到厦门
    小林住在苏州 → 小林住在厦门吗？
    我们用 npm → 我们将改用 pnpm
    我们用 npm → 我们没有改用 pnpm
    我们用 npm → 不要把 npm 换成 pnpm
    我们用 npm → 如果安装太慢，就改用 pnpm
    我们用 npm → 从 npm 迁移到 pnpm 需要三天`,
  "the same, or more detail": `
    小林住在苏州 → 小林住在苏州工业园区
    小林住在江苏 → 小林住在苏州
    数据库是 Postgres → 数据库是 PostgreSQL 16
    Python 版本是 3.11 → Python 版本是 3.11.4
    日志保留 7 天 → 日志保留一周
    外甥身高 1.5 米 → 外甥身高 150 厘米
    站会是下午 3 点 → 站会是 15:00
    小林不喜欢香菜 → 小林讨厌香菜
    我们从 npm 换成了 pnpm → 我们不再使用 npm`,
};

describe.each([
  ["replaces", CERTAIN, true],
  ["doubts", DOUBTFUL, false],
  ["leaves alone", NONE, undefined],
])("chineseUpdateOf %s", (_, groups, certain) => {
  describe.each(Object.entries(groups))("%s", (_, pairs) => {
    it.each(listOf(pairs))("%s", (pair) => {
      const [earlier = "", later = ""] = pair.split(" → ");
      expect(chineseUpdateOf(later, earlier)?.certain).toBe(certain);
    });
  });
});

it("gives the topic and both values as written", () => {
  expect(chineseUpdateOf("API 网关的超时改为 1 分钟", "API 网关的超时是 30 秒")).toEqual({
    certain: true,
    topic: "API 网关",
    from: "30 秒",
    to: "1 分钟",
  });
});
