import { expect, test } from "@playwright/test";
import { collectFaults, expectLoaded, expectSoundPage, goTo, signIn, useServer } from "./support/fixtures";

useServer();

const LISTS = [
  "Overview",
  "Review",
  "Investigate",
  "Health",
  "Dreams",
  "Memories",
  "Knowledge",
  "Sessions",
  "Traces",
  "Playground",
  "Brief",
  "Decay",
  "Connect",
  "Agents",
  "Stores",
  "Kinds",
  "Members",
  "Tokens",
  "Audit log",
];
const WITH_DETAILS = ["Memories", "Knowledge", "Sessions", "Traces", "Agents"];

test("the demo opens in one click, fills every screen, and is deleted without a trace", async ({ page }) => {
  test.slow();
  const faults = collectFaults(page);
  await signIn(page);
  await page.goto("/");
  await page.getByRole("button", { name: "Open the demo" }).click();
  await expect(page.getByRole("region", { name: "Waiting longest" })).toBeVisible({ timeout: 120_000 });

  // chinese.spec.ts runs axe on each of them.
  for (const name of LISTS) {
    await goTo(page, name);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await expectLoaded(page);
    if (!WITH_DETAILS.includes(name)) continue;
    await page.locator("tbody").getByRole("link").first().click();
    await expect(page.getByRole("region", { name: "Details" })).toBeVisible();
    await expectLoaded(page);
  }

  await test.step("Health shows what went stale, and Dreams the night's work", async () => {
    await goTo(page, "Health");
    await expect(page.getByRole("heading", { name: "three-d-secure.tsx is gone" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Both are true" }).first()).toBeVisible();
    await page.getByRole("button", { name: "Suspect" }).click();
    await expect(page).toHaveURL(/type=suspect/);
    await expect(page.getByRole("article")).toHaveText([/“Mailhorn” changed to “Larkpost”/]);

    await goTo(page, "Dreams");
    await page.locator("tbody").getByRole("link").click();
    await expect(page.getByRole("list", { name: "Changes" })).toContainText("fernhill-finance-exports");
    await expectSoundPage(page);
  });

  await test.step("the server pages and sorts", async () => {
    await goTo(page, "Memories");
    await page.getByRole("button", { name: "Next page" }).click();
    await expect(page.getByText(/^26–50 of \d+$/)).toBeVisible();
    await page.getByRole("button", { name: "Kind", exact: true }).click();
    await expect(page).toHaveURL(/\?sort=kind&order=asc$/);
    await expect(page.getByRole("row").nth(1).getByRole("cell").nth(1)).toHaveText("decision", {
      ignoreCase: true,
    });
  });

  await test.step("a half-life is previewed before it is saved", async () => {
    await goTo(page, "Decay");
    const trial = page.getByRole("region", { name: "Try another half-life" });
    await trial.getByLabel("Half-life, in days").fill("5");
    await expect(trial.getByRole("definition").last()).toContainText("→");
    await trial.getByRole("button", { name: "Save" }).click();
    await expect(trial.getByRole("definition").last()).not.toContainText("→");
  });

  await test.step("the daily log is shown by day", async () => {
    await goTo(page, "Sessions");
    await page.getByRole("button", { name: "Daily log" }).click();
    await expect(page.getByRole("link", { name: "from a session" }).first()).toBeVisible();
    await expectSoundPage(page);
  });

  await test.step("the playground explains a recall", async () => {
    await goTo(page, "Playground");
    await page.getByLabel("Query").fill("refund to the original card");
    await page.getByRole("button", { name: "Recall" }).click();
    await expect(page.getByRole("region", { name: "Served" })).toContainText("180 days");
    await page.getByRole("button", { name: "fernhill/billing" }).click();
    await expect(page.getByLabel("Project")).toHaveValue("fernhill/billing");
  });
  expect(faults).toEqual([]);

  await page.getByRole("button", { name: "Delete the demo" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete the demo" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Welcome to Memwarden");
});
