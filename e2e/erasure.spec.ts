import { expect, test } from "@playwright/test";
import { collectFaults, expectSoundPage, goTo, signIn, useServer } from "./support/fixtures";

const server = useServer();

test("a lead exports and erases a subject, and erases a memory from its page", async ({ page }) => {
  const faults = collectFaults(page);
  const agent = await server.newAgent("support");
  await agent.write("Keeps a heron called Quillomar.", { subject: "buyer-7" });
  const { id } = await agent.write("The spare key is at Fendrow Hall.", { store: "private" });
  await agent.write("Fetch it before the cleaners come.", { store: "private", dependsOn: [id] });
  await signIn(page);
  await page.goto("/");
  await goTo(page, "Erasure");

  await page.getByLabel("Subject to export").fill("byer-7");
  await page.getByRole("button", { name: "Download" }).click();
  await expect(page.getByText("The export is empty")).toBeVisible();
  await page.getByLabel("Subject to export").fill("buyer-7");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect((await download).suggestedFilename()).toMatch(/\.zip$/);
  await expect(page.getByText("The export is downloaded.")).toBeVisible();

  await page.getByLabel("Subject to erase").fill("buyer-7");
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByRole("link", { name: "Keeps a heron called Quillomar." })).toBeVisible();
  await expectSoundPage(page);
  await page.getByRole("button", { name: "Erase for good" }).click();
  await expect(page.getByRole("region", { name: "Receipts" })).toContainText("A subject, across the team");
  const when = page.getByRole("columnheader", { name: "When" });
  await when.evaluate((cell) => window.scrollBy(0, cell.getBoundingClientRect().top - 200));
  await expect(when).toBeInViewport({ ratio: 0.95 });

  await page.goto(`/memories/${id}`);
  await page.getByRole("button", { name: "Erase" }).click();
  await expect(page.getByRole("dialog")).toContainText("Fetch it before the cleaners come.");
  await page.getByRole("button", { name: "Erase for good" }).click();
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("main")).toContainText("[erased]");
  await expect(page.getByRole("main")).not.toContainText("Fendrow");
  expect(faults).toEqual([]);
});
