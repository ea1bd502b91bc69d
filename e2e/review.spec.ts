import { expect, test } from "@playwright/test";
import { goTo, signIn, useServer } from "./support/fixtures";
import { press } from "./support/review";

const server = useServer();
test.beforeEach(({ page }) => signIn(page));

const timeout = (value: string) => ({ entity: "gateway", attribute: "timeout", value });

test("the queue is cleared from the keyboard, and the agent reads why it was rejected", async ({ page }) => {
  const agent = await server.newAgent("writer");
  await server.lead.write("The gateway times out after 30 seconds", timeout("30"));
  await agent.write("The gateway times out after 45 seconds", timeout("45"));
  const wrong = await agent.write("Backups are kept for ever");
  await agent.write("Relases ship on Thursdays");

  await page.goto("/review");
  await press(page, "t");
  const proposal = page.getByRole("article", { name: "Proposal", exact: true });
  await expect(proposal.getByRole("deletion")).toHaveText("30");
  await expect(proposal.getByRole("insertion")).toHaveText("45");
  await press(page, "a");

  await expect(proposal).toContainText("Backups are kept");
  await press(page, "r");
  await page.getByRole("textbox", { name: "Reason" }).pressSequentially("They are kept for a year");
  await page.keyboard.press("Control+Enter");

  await expect(proposal).toContainText("Relases");
  await press(page, "e");
  await page.getByRole("textbox", { name: "Text" }).fill("Releases ship on Thursdays");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("Nothing is waiting")).toBeVisible();

  const reader = await server.newAgent("reader");
  expect(await reader.recalled("gateway timeout")).toEqual(["The gateway times out after 45 seconds"]);
  expect(await reader.recalled("releases and backups")).toEqual(["Releases ship on Thursdays"]);
  expect(await agent.send("GET", `/memories/${wrong.id}`)).toMatchObject({
    review: { reason: "They are kept for a year" },
  });
});

test("a lead who acts on a proposal that another has decided is told so", async ({ page }) => {
  const { proposalId } = await (await server.newAgent("late")).write("The CDN is purged at midnight");
  await page.goto(`/review?id=${proposalId}`);
  const approve = page.getByRole("button", { name: "Approve", exact: true });
  await expect(approve).toBeVisible();
  await server.lead.send("POST", `/proposals/${proposalId}/reject`);
  await approve.click();
  await expect(page.getByText("has already rejected this proposal")).toBeVisible();
  await expect(page.getByRole("article", { name: "Proposal" })).toContainText("Rejected by The lead");
});

test("a conflict is settled on the Health page", async ({ page }) => {
  const agent = await server.newAgent("editor");
  const editor = { entity: "Ana", attribute: "editor", store: "private" };
  await agent.write("Ana's editor is Vim", { ...editor, value: "Vim", evidence: "user_stated" });
  await agent.write("Ana's editor is Emacs", { ...editor, value: "Emacs", evidence: "inferred" });
  await page.goto("/health");
  await page.getByRole("group", { name: "held back" }).getByRole("button", { name: "Keep this one" }).click();
  await expect(page.getByText("Nothing needs a look")).toBeVisible();
  expect(await agent.recalled("Ana's editor")).toEqual(["Ana's editor is Emacs"]);
});

test("a person adds, edits, archives and restores a memory, whose text stays text", async ({ page }) => {
  const agent = await server.newAgent("watcher");
  const text = 'Avatars are rendered with <img src="x" onerror="document.title=1"> in tests';
  await page.goto("/memories");
  await page.getByRole("button", { name: "Add a memory" }).click();
  const field = page.getByRole("textbox", { name: "Text" });
  await field.fill("Sure, I'll check that first from now on");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("It reads as conversation");
  await field.fill(text);
  await page.getByRole("button", { name: "Save" }).click();

  await page.getByRole("searchbox").fill("avatars");
  await expect(page).toHaveURL(/search=avatars/);
  await page.reload();
  await expect(page.getByRole("row")).toHaveCount(2);
  await page.getByRole("link", { name: text }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(text);

  await page.getByRole("button", { name: "Edit" }).click();
  await field.fill("Avatars are rendered as SVG");
  await page.getByRole("button", { name: "Save as a new version" }).click();
  await expect(page.getByRole("region", { name: "Versions" })).toContainText("Version 2");

  await page.getByRole("button", { name: "Archive" }).click();
  await expect(page.getByRole("button", { name: "Restore" })).toBeVisible();
  expect(await agent.recalled("avatars")).toEqual([]);
  await page.getByRole("button", { name: "Restore" }).click();
  await expect(page.getByRole("button", { name: "Archive" })).toBeVisible();
  expect(await agent.recalled("avatars")).toEqual(["Avatars are rendered as SVG"]);
});

test("a failed request shows as a failure, never as an empty list", async ({ page }) => {
  await page.goto("/");
  await page.route("**/api/trpc/**", (route) => route.abort());
  await goTo(page, "Sessions");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sessions");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("The server cannot be reached");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("No sessions yet")).toBeVisible();
});
