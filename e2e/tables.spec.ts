import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { expectSoundPage, signIn, useServer } from "./support/fixtures";

const server = useServer();
const FORMULA = "=SUM(A1:A9) gives the crate total";

test("a chart, a table and the palette each lead to the rows", async ({ page }) => {
  const agent = await server.newAgent("clerk");
  const crates = Array.from({ length: 26 }, (_, n) => ({
    text: "A crate holds nine jars",
    project: `p${n}`,
  }));
  const items = [...crates, { text: FORMULA }, { text: "退款需要五个工作日" }];
  await agent.send("POST", "/memories/batch", {
    items: items.map((item) => ({ ...item, store: "private" })),
  });
  await signIn(page);

  await test.step("a chart, by mouse and by keyboard", async () => {
    await page.goto("/");
    const chart = page.getByRole("region", { name: "Writes a day" });
    await chart.locator(".recharts-bar-rectangle path").first().click();
    await expect(page.getByText("1–25 of 28")).toBeVisible();
    const rows = page.url();
    await page.goBack();
    await chart.getByText("Show the figures").press("Enter");
    await chart.getByRole("link", { name: "Stored: 28" }).press("Enter");
    await expect(page).toHaveURL(rows);
  });

  await test.step("a table hides columns, and saves every row that matches", async () => {
    await page.goto("/memories?search=crate");
    await expect(page.getByText("1–25 of 27")).toBeVisible();
    await page.getByRole("button", { name: "Columns" }).click();
    await page.getByRole("menuitemcheckbox", { name: "Kind" }).click();
    await expect(page).toHaveURL(/hide=kind,/);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("columnheader").nth(1)).toHaveText("Store");

    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export CSV" }).click();
    const [head, ...lines] = (await readFile(await (await download).path(), "utf8"))
      .split("\r\n")
      .slice(0, -1);
    expect(head).toBe('\uFEFF"Memory","Store","Written by","Status","Strength","Uses","Written","ID"');
    expect(lines).toHaveLength(27);
    expect(lines[0]).toContain(`"'${FORMULA}","private","clerk","Active"`);
  });

  await test.step("the palette finds a memory and a page, and says when it cannot", async () => {
    const palette = page.getByRole("dialog", { name: "Search" });
    const box = palette.getByRole("combobox");
    await page.keyboard.press("ControlOrMeta+k");
    await box.fill("zebras");
    await expect(palette).toContainText("Nothing found");
    await box.fill("退款");
    await expect(palette.getByRole("option", { selected: true })).toContainText("退款需要");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/memories\/mem_/);

    await page.getByRole("button", { name: "Search", exact: true }).click();
    await page.route(/team\.find/, (route) => route.abort());
    await box.fill("kinds");
    await expect(palette.getByRole("alert")).toContainText("could not be loaded");
    await expectSoundPage(page);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kinds");
  });
});
