import { describe, expect, it } from "vitest";
import { withAbsoluteDates } from "./absolute";
import { startIn } from "./start";

const said = { at: new Date("2024-05-24T10:00:00Z"), timeZone: "UTC" };

describe("startIn", () => {
  it.each([
    ["Ana has led billing since March", "2024-03-01"],
    ["Ana has led billing since November", "2023-11-01"],
    ["Since Monday, CI runs on ARM", "2024-05-20"],
    ["As of 2024-03-01 the limit is 500", "2024-03-01"],
    ["As of March 4, 2024, the limit is 500", "2024-03-04"],
    ["Jon moved to Graz in 2019", "2019-01-01"],
    ["Jon moved to Graz last month", "2024-04-01"],
    ["Jon moved to Graz two weeks ago", "2024-05-06"],
    ["We switched to JWT yesterday because sessions did not scale", "2024-05-23"],
    ["In 2021, Ana became the team lead", "2021-01-01"],
    ["小王去年搬到了杭州", "2023-01-01"],
    ["从3月起我们用pnpm", "2024-03-01"],
    ["2022年6月加入支付团队", "2022-06-01"],
    ["上周三开始改用JWT", "2024-05-15"],
  ])("dates %s", (text, start) => {
    expect(startIn(text, said)).toEqual(new Date(start));
    expect(startIn(withAbsoluteDates(text, said), said)).toEqual(new Date(start));
  });

  it.each([
    "The deadline was March 3",
    "The deadline moved to March 3",
    "Jon was born in 1990",
    "The company was founded in 2004",
    "The project started in 2004",
    "Starting next week we use pnpm",
    "Starting in June we use pnpm",
    "We moved to JWT today",
    "Jon almost moved to Graz in 2019",
    "Ana, who joined in 2019, leads billing",
    "Jon moved to Graz in 2019 and to Linz in 2022",
    "Orders since 2020 are stored in S3",
    "Jon lived in Graz from 2015 to 2019",
    "We use pnpm since it is faster",
    "公司成立于2004年",
    "他1990年出生",
    "从6月起我们用pnpm",
    "截止日期改到3月3日",
    "去年本来打算搬到杭州",
  ])("does not date %s", (text) => {
    expect(startIn(text, said)).toBeUndefined();
  });

  it("starts at midnight in the speaker's zone", () => {
    const start = startIn("Ana has led billing since March", { ...said, timeZone: "Europe/Vienna" });
    expect(start).toEqual(new Date("2024-02-29T23:00Z"));
  });
});
