import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "@playwright/test";
import { OPENCLAW_WORKSPACE } from "../packages/formats/src/imports/testing";
import { collectFaults, expectSoundPage, goTo, signIn, useServer } from "./support/fixtures";
import { watchPolicy } from "./support/policy";

// The last one is where relative URLs lead.
const empty = useServer();
const server = useServer();
test.beforeEach(({ page }) => signIn(page));

test("a folder is previewed, imported, approved and undone", async ({ page }, info) => {
  for (const [name, text] of Object.entries(OPENCLAW_WORKSPACE)) {
    const path = info.outputPath("workspace", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const agent = await server.newAgent("quill");
  const brief = async () => (await agent.send<{ text: string }>("POST", "/brief", {})).text;
  const rule = "Never change a ferry timetable without a second reviewer.";
  const records = page.getByRole("list", { name: "Records" });
  const faults = collectFaults(page);

  await page.goto("/");
  await goTo(page, "Imports");
  await expect(page.getByText("Nothing imported yet")).toBeVisible();
  await page.getByRole("link", { name: "New import" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a folder" }).click();
  await (await chooser).setFiles(info.outputPath("workspace"));
  await expect(records.getByRole("listitem").filter({ hasText: rule })).toContainText("Proposed");
  await expect(page.getByRole("region", { name: /skipped/ })).toContainText("an unfilled template");
  await expectSoundPage(page);

  await page.getByRole("button", { name: /^Import \d+ records/ }).click();
  await expect(page).toHaveURL(/imports\/imp_/);
  await expect(records.getByRole("listitem").filter({ hasText: rule })).toContainText("Pending");
  await expectSoundPage(page);
  expect(await brief()).not.toContain(rule);

  await page.getByRole("button", { name: /waiting on this page/ }).click();
  await expect(records.getByRole("listitem").filter({ hasText: rule })).toContainText("Active");
  expect(await brief()).toContain(rule);

  await page.getByRole("button", { name: "Undo this import" }).click();
  await page.getByRole("button", { name: /^Undo \d+ records/ }).click();
  await page.getByRole("button", { name: "Done" }).click();
  await expect(records.getByRole("listitem").filter({ hasText: rule })).toContainText("Archived");
  expect(await brief()).not.toContain(rule);
  await goTo(page, "Imports");
  await expect(page.getByRole("row", { name: /workspace/ })).toContainText("Undone");
  await expectSoundPage(page);
  expect(faults).toEqual([]);
});

test("a file that is no memory is refused by name, and one saved as UTF-16 is read", async ({ page }) => {
  const upload = (name: string, buffer: Buffer) =>
    page.getByLabel("Drop files or a zip here").setInputFiles({ name, buffer, mimeType: "text/plain" });
  await page.goto("/imports/new");
  await upload("odd.json", Buffer.from('{"weather": "fine"}'));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("odd.json");

  const fact = "仓库每天 <b>六点</b> 关门。";
  await upload("facts.csv", Buffer.from(`\ufefftext;kind\r\n${fact};fact\r\n`, "utf16le"));
  await page.getByRole("button", { name: "Import 1 record" }).click();
  await page.getByRole("button", { name: "Approve all" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Approve all" }).click();
  await expect(page.getByRole("dialog")).toContainText("1 approved.");
  expect(await (await server.newAgent("reader")).recalled("仓库几点关门")).toEqual([fact]);
});

test("a record that needs a decision of its own leads on to Review", async ({ page }) => {
  const buffer = Buffer.from(
    "- Parcels leave the depot at noon\n- The depot's manager is ravi@example.com\n",
  );
  await page.goto("/imports/new");
  await page
    .getByLabel("Drop files or a zip here")
    .setInputFiles({ name: "CLAUDE.md", buffer, mimeType: "text/plain" });
  await page.getByRole("button", { name: "Import 2 records" }).click();
  await page.getByRole("button", { name: /waiting on this page/ }).click();
  await expect(page.getByText("1 approved. 1 still needs a decision of its own.")).toBeVisible();
  await page.getByRole("link", { name: "Open Review" }).click();
  await expect(page.getByText("Holds a personal value.")).toBeVisible();
});

test("an export is restored into an empty team", async ({ browser }) => {
  const fact = "Labels are printed in Rotterdam.";
  await server.lead.write(fact);
  const exported = await fetch(`${server.url}/api/v1/exports/portable`, {
    headers: { authorization: `Bearer ${server.leadToken}` },
  });
  const buffer = Buffer.from(await exported.arrayBuffer());
  const page = await (await watchPolicy(await browser.newContext({ baseURL: empty.url }))).newPage();
  await signIn(page);

  await page.goto("/imports/new");
  await page
    .getByLabel("Drop files or a zip here")
    .setInputFiles({ name: "export.zip", buffer, mimeType: "application/zip" });
  await page.getByRole("button", { name: "Restore" }).click();
  await expectSoundPage(page);
  await page.getByRole("link", { name: "Open the memories" }).click();
  await expect(page.getByRole("row", { name: fact })).toContainText("Active");
});
