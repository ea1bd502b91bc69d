import { describe, expect, it } from "vitest";
import { listOf } from "../../text/patterns";
import { updateOf } from "../update";

const DOUBTED = {
  "a value of one shape, in other words": `
    Deploys go out on Tuesdays → Thursday is deploy day
    The return window is 30 days → Returns are accepted for 14 days
    Logs are written to /var/log/app → The log directory is /srv/logs
    Kim's phone number is 555-0134 → You can reach Kim on 555-0199
    Max upload size 10MB → uploads capped at 25MB
    Mara's birthday is March 4 → Mara was born on April 9
    满99元包邮 → 包邮门槛是129元
    简报每周发一次 → 简报一个月发一次
    订单551周一送达 → 订单551延迟到周四了`,
  "another name for an attribute with one value": `
    Norvik Steel was founded by Eva Holm → The founder of Norvik Steel is Per Lund
    Zoe grew up in Cork → Zoe's hometown is Galway
    Felix is a nurse → Felix works as a paramedic now
    《夜潮》由朴乔执导 → 《夜潮》的导演是李米
    左伊在长沙长大 → 左伊的家乡是岳阳`,
  "news with no new value": `
    Backups run nightly at 02:00 → The backup schedule changed
    The design lead is Noor → Noor stepped down as design lead
    入职指南放在语雀 → 入职指南换地方了`,
  "two languages": `
    请求超时是30秒 → The 请求超时 is now 45 seconds
    Jon lives in Porto → Jon 搬到了 Graz`,
};

const LEFT_ALONE = {
  "another subject or case": `
    The launch is on May 5 → The launch rehearsal is on May 2
    The return window is 30 days → The return window for sale items is 14 days
    The mayor of Dunmore is Carl Voss → The deputy mayor of Dunmore is Rita Ames
    前端端口是3000 → 后端端口是8080
    专业版每月20元 → 团队版每月50元`,
  "another attribute": `
    Code freeze starts Dec 10 → Code freeze ends Dec 15
    Ola's car is a Skoda → Ola's car is in Oslo
    The user is 34 → The user has 2 kids
    Globex has 50 seats → Globex uses 42 of its seats
    订单77在5月3日发货 → 订单77在5月6日签收
    入职指南放在语雀 → 入职流程需要三天
    小安的领导是老包 → 小安的领导很严格`,
  "a series or an event": `
    Sprint 12 ends on Friday → Sprint 13 ends on Wednesday
    The build took 4 minutes → The build took 6 minutes
    The README is in English → Updated the README
    客户周一来过电话 → 客户周四来过电话`,
};

describe.each([
  ["doubts", DOUBTED, false],
  ["leaves alone", LEFT_ALONE, undefined],
])("updateOf, by the gist of two notes, %s", (_, groups, certain) => {
  describe.each(Object.entries(groups))("%s", (_, pairs) => {
    it.each(listOf(pairs))("%s", (pair) => {
      const [earlier = "", later = ""] = pair.split(" → ");
      expect(updateOf(later, earlier)?.certain).toBe(certain);
    });
  });
});

it("gives both guessed values as written", () => {
  expect(updateOf("Ada's weight is 64 kg", "Ada weighs 68 kg")).toEqual({
    certain: false,
    from: "68 kg",
    to: "64 kg",
  });
});
