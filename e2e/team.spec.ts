import { expect, test } from "@playwright/test";
import { fillAccount, goTo, LEAD, signIn, useServer } from "./support/fixtures";
import { watchPolicy } from "./support/policy";

const server = useServer();

test("a shared link leads to its page after signing in", async ({ page }) => {
  await page.goto("/kinds");
  await page.getByLabel("Email").fill(LEAD.email);
  await page.getByLabel("Password").fill("not the password");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Invalid email or password");
  await page.getByLabel("Password").fill(LEAD.password);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kinds");
});

test("a person joins by invitation, and sees shared memory only", async ({ page, browser }) => {
  await server.lead.write("The wiki moved to Outline");
  await (await server.newAgent("private")).write("Prefers tabs in Makefiles", { kind: "preference" });
  await signIn(page);
  await page.goto("/members");
  await page.getByRole("button", { name: "Invite" }).click();
  await page.getByRole("radio", { name: "Viewer" }).check();
  await page.getByRole("button", { name: "Create the link" }).click();
  const link = await page.getByRole("figure", { name: "Invitation link" }).innerText();

  const guest = await (await watchPolicy(await browser.newContext())).newPage();
  await guest.goto(link);
  await fillAccount(guest, "The viewer", "viewer@example.com");
  await guest.getByRole("button", { name: "Join the team" }).click();
  await goTo(guest, "Memories");
  await expect(guest.getByRole("row")).toHaveText([/Memory/, /The wiki moved to Outline/]);
  await expect(guest.getByRole("button", { name: "Add a memory" })).toHaveCount(0);

  await guest.goto(link);
  await expect(guest.getByText("This invitation was used")).toBeVisible();
});

test("a trust grant lets an agent skip review, and a revoked key stops working", async ({ page }) => {
  const agent = await server.newAgent("release-bot");
  await signIn(page);
  await page.goto("/stores");
  await page.getByRole("button", { name: "Add a grant" }).click();
  await page.getByRole("combobox", { name: "Who" }).selectOption({ label: "release-bot" });
  await page.getByRole("combobox", { name: "Access" }).selectOption("write");
  await page.getByRole("button", { name: "Grant", exact: true }).click();
  await expect(page.getByRole("row", { name: "release-bot" })).toContainText("Trusted");
  expect(await agent.write("Version 4.2 was released on Monday")).toMatchObject({ outcome: "stored" });

  await page.getByRole("link", { name: "release-bot" }).click();
  await page.getByRole("button", { name: "Revoke" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByText("Revoked", { exact: true })).toBeVisible();
  await expect(agent.recall("version")).rejects.toThrow("401");
});
