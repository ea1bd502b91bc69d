import { expect, test } from "@playwright/test";
import { goTo, signIn, useServer } from "./support/fixtures";
import { readerOf, samplesOf } from "./support/samples";

const server = useServer();

test("the quick start does what it says, from its own commands", async ({ page }) => {
  const run = readerOf(server, (await server.newAgent("from-code")).key);
  const [start, connect, bringIn, brief, write, answer, askAgain, code, ...rest] =
    samplesOf("docs/quick-start.md");
  expect(rest).toEqual([]);
  await signIn(page);

  await run(start);
  await run(connect);
  await page.goto("/connect?tool=claude-code");
  await expect(page.getByText("Claude Code is connected as")).toBeVisible();

  await run(bringIn);
  expect(await run(brief)).not.toContain("Never push to main");
  await goTo(page, "Imports");
  await page.getByRole("link", { name: "CLAUDE.md" }).click();
  await page.getByRole("button", { name: /waiting on this page/ }).click();
  await expect(page.getByRole("list", { name: "Records" })).toContainText("Active");
  expect(await run(brief)).toContain("Never push to main");

  expect(await run(write)).toMatch(/pending.*5433.*pending|pending.*pending.*5433/s);
  await goTo(page, "Review");
  await page.getByRole("button", { name: "Approve", exact: true }).click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
  expect(await run(askAgain)).toContain("5433");

  await goTo(page, "Investigate");
  await page.getByLabel("The wrong answer").fill(answer.code);
  await page.getByRole("button", { name: "Investigate", exact: true }).click();
  await page
    .getByRole("region", { name: "Contain", exact: true })
    .getByRole("button", { name: "Preview" })
    .click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Quarantine/ })
    .click();
  await expect(page.getByRole("region", { name: "Prove" })).toContainText("No longer serves it");
  expect(await run(askAgain)).not.toContain("5433");

  expect(await run(code)).toContain("bullet points");
});

test("every command of the README succeeds", async () => {
  const run = readerOf(server, (await server.newAgent("from-curl")).key);
  let printed = "";
  for (const sample of samplesOf("README.md")) printed += await run(sample);
  expect(printed).toMatch(/"outcome":"pending".*"traceId".*Staging is deployed/s);
});
