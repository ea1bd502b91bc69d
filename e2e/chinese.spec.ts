import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { englishOn } from "./support/english";
import { collectFaults, expectAccessible, LEAD, signIn, useServer } from "./support/fixtures";

useServer();

// Far from both UTC and any likely server, and not by whole hours.
const ZONE = "Pacific/Chatham";
test.use({ locale: "zh-CN", timezoneId: ZONE });

/** Read from the folder, so that a new page is walked too. */
const PAGES = readdirSync(join(import.meta.dirname, "../apps/web/src/app/(dashboard)"), {
  recursive: true,
  encoding: "utf8",
})
  .map((file) => `/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith("/page.tsx"))
  .map((file) => file.slice(0, -"/page.tsx".length) || "/");

async function expectChinese(page: Page) {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.getByRole("status", { name: "加载中" })).toHaveCount(0);
  await expect(page).toHaveTitle(/^\P{sc=Han}*\p{sc=Han}|^Memwarden$/u);
  expect.soft(await englishOn(page), page.url()).toEqual([]);
}

test("every page is Chinese throughout and passes axe, with times in the reader's zone", async ({ page }) => {
  test.slow();
  // A missing message and a hydration mismatch both end up here.
  const faults = collectFaults(page);
  await signIn(page);
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expectChinese(page);
  await page.getByRole("button", { name: "打开演示" }).click();
  await expect(page.getByRole("region", { name: "等待最久" })).toBeVisible({ timeout: 120_000 });

  await test.step("an import and an investigation, which the demo lacks", async () => {
    await page.goto("/imports/new");
    await expectChinese(page);
    await page
      .locator("input[type=file]")
      .first()
      .setInputFiles({
        name: "CLAUDE.md",
        mimeType: "text/markdown",
        buffer: Buffer.from("- 发布窗口是周二下午\n"),
      });
    await expect(page.getByRole("list", { name: "记录" })).toBeVisible();
    await expectChinese(page);
    await page.getByRole("button", { name: "导入 1 条记录" }).click();
    await expect(page).toHaveURL(/imports\/(?!new)/);

    await page.goto("/investigate");
    await page.getByRole("button", { name: "帮我粘贴" }).click();
    await page.getByRole("button", { name: "调查", exact: true }).click();
    await expect(page).toHaveURL(/investigate\/./);
  });

  for (const [index, path] of PAGES.filter((one) => !one.includes("[")).entries()) {
    await page.emulateMedia({ colorScheme: index % 2 === 0 ? "light" : "dark" });
    await page.goto(path);
    await expectChinese(page);
    await expectAccessible(page);
    if (!PAGES.some((one) => one.startsWith(`${path}/[`))) continue;
    const details = page.getByRole("main").locator(`a[href^="${path}/"]:not([href$="/new"], [href$="/log"])`);
    await page.goto((await details.first().getAttribute("href")) ?? "");
    await expectChinese(page);
    await expectAccessible(page);
  }

  await test.step("the engine's codes have words", async () => {
    await page.goto("/audit");
    await expect(page.getByRole("row", { name: "开始导入" })).toContainText(/CLAUDE\.md.*控制台/);
    await page.goto("/sessions/log");
    await expect(page.getByText("目标：核对本月渠道手续费")).toBeVisible();
    await page.goto("/memories");
    await expect(page.getByRole("row", { name: "发布窗口是周二下午" })).toContainText("团队库");
  });

  await test.step("what the server words: verify's advice, a warning and a refusal", async () => {
    await page.goto("/agents");
    await page.locator("tbody").getByRole("link").first().click();
    await page.getByRole("button", { name: "运行", exact: true }).first().click();
    await expect(page.getByText(/可读取 \d+ 条长期记忆。/)).toBeVisible();
    await expectChinese(page);

    await page.goto("/health?type=suspect");
    await page.getByRole("main").locator('a[href^="/memories/"]').last().click();
    await expect(page.getByText(/可能已过时：/)).toBeVisible();
    await expectChinese(page);

    await page.goto("/traces");
    const time = page.locator("tbody time").first();
    const local = new Date((await time.getAttribute("datetime")) ?? "").toLocaleString("zh", {
      dateStyle: "medium",
      timeStyle: "short",
      timeZone: ZONE,
    });
    expect((await time.getAttribute("title"))?.split("\n")[0]).toBe(local);
    expect(faults).toEqual([]);

    await page.goto("/memories/mem_none");
    await expect(page.getByText("找不到该记忆。")).toBeVisible();
  });

  await test.step("the pages outside the sidebar's frame", async () => {
    await page.goto("/api-reference");
    await expect(page.getByText("/memories/batch")).toBeVisible();
    await expectAccessible(page);
    await page.goto("/nowhere");
    await expectAccessible(page);
    await page.goto("/tokens");
    await expect(page.locator("nav [aria-current=page]")).toBeInViewport();
  });

  await test.step("a choice outlasts the browser's preference and the sign-in", async () => {
    await page.getByRole("button", { name: "团队与账号" }).click();
    await page.getByRole("menuitemradio", { name: "English" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.getByRole("button", { name: "Team and account" }).click();
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await page.getByLabel("Email").fill(LEAD.email);

    await page.getByRole("button", { name: "简体中文" }).click();
    await expect(page.getByLabel("邮箱")).toHaveValue(LEAD.email);
    await page.getByRole("button", { name: "登录", exact: true }).click();
    await expect(page.getByLabel("密码")).toHaveJSProperty("validationMessage", "请填写此项。");
    await page.getByLabel("密码").fill("not the password");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("main").getByRole("alert")).toContainText("密码");
    await expectChinese(page);
  });
});
