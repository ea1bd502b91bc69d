import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, type Page, test } from "@playwright/test";
import { startOidcProvider } from "../packages/api/src/testing/oidc-provider";
import { expectSoundPage, fillAccount, goTo, LEAD } from "./support/fixtures";
import { usePolicyWatch, watchPolicy } from "./support/policy";
import { Server } from "./support/server";

const BIN = join(import.meta.dirname, "../apps/cli/bin/memwarden.mjs");

let provider: Awaited<ReturnType<typeof startOidcProvider>>;
let server: Server;

test.describe.configure({ mode: "serial" });
test.beforeAll(async () => {
  provider = await startOidcProvider();
  // A name of its own makes it a server that others may reach, though it listens on loopback.
  const settings = { MEMWARDEN_INIT_TOKEN: "", MEMWARDEN_ALLOWED_HOSTS: "memory.example.com" };
  server = new Server({ ...settings, ...provider.settings });
  provider.register((await server.start()).url);
});
test.afterAll(async () => {
  await server.dispose();
  provider.close();
});

const alertOf = (page: Page) => page.getByRole("main").getByRole("alert");

async function fillSignIn(page: Page, password: string) {
  await page.getByLabel("Email").fill(LEAD.email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

test("a page runs no script without its nonce, and answers to no unknown name", async ({ page, request }) => {
  const headersOf = async (path: string) => (await request.get(server.url + path)).headers();
  const [first, second] = [await headersOf("/setup"), await headersOf("/setup")];
  expect(first["content-security-policy"]).toMatch(/script-src 'nonce-[^;]+; .*frame-ancestors 'none'/);
  expect(first["content-security-policy"]).not.toBe(second["content-security-policy"]);
  expect((await headersOf("/api/v1/health"))["content-security-policy"]).toContain("default-src 'none'");

  await page.goto(`${server.url}/setup`);
  const stopped = page.evaluate(`new Promise((resolve) => {
    addEventListener("securitypolicyviolation", (event) => resolve(event.violatedDirective));
    document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="document.title = 1">');
  })`);
  expect(await stopped).toBe("script-src-attr");

  const asked = (host: string) => request.get(`${server.url}/setup`, { headers: { host } });
  await expect(await asked("memory.example.com")).toBeOK();
  const refusal = await asked("rebound.example");
  expect([refusal.status(), await refusal.text()]).toEqual([
    403,
    expect.stringContaining("MEMWARDEN_ALLOWED_HOSTS"),
  ]);
});

test.describe(() => {
  usePolicyWatch();

  test("the printed link creates the first account", async ({ page }) => {
    await page.goto(server.url);
    await page.getByLabel("Setup token").fill("a guess");
    await expectSoundPage(page);
    await page.getByLabel("Team name").fill("Platform");
    await fillAccount(page, "The lead", LEAD.email);
    await page.getByRole("button", { name: "Create the team" }).click();
    await expect(alertOf(page)).toContainText("needs the setup token");

    await page.goto(/first account at (\S+)/.exec(server.printed)?.[1] ?? "");
    await expect(page.getByLabel("Setup token")).toHaveValue(/^\w{32}$/);
    await page.getByRole("button", { name: "Create the team" }).click();
    await expect(page.getByRole("navigation", { name: "Navigation" })).toBeVisible();

    await test.step("and its password is changed from the account's menu", async () => {
      const menu = page.getByRole("button", { name: "Team and account" });
      const change = async (current: string) => {
        await page.getByLabel("Current password").fill(current);
        for (const field of await page.getByLabel("New password").all()) await field.fill(LEAD.password);
        await page.keyboard.press("Enter");
      };
      await menu.click();
      await page.getByRole("menuitem", { name: "Change password" }).click();
      await change("a guess");
      await expect(page.getByRole("dialog")).toContainText("not your current password");
      await expectSoundPage(page);
      await change(LEAD.password);
      await expect(page.getByText("Your password is changed.")).toBeVisible();
      await expect(menu).toBeFocused();
    });
  });

  test("the provider signs in a member and an invited person, and turns a stranger away", async ({
    page,
    browser,
  }) => {
    const button = { name: "Continue with Acme ID" };
    const guest = await (await watchPolicy(await browser.newContext())).newPage();
    provider.state.person = { sub: "2", email: "guest@example.com", email_verified: true, name: "The guest" };
    await guest.goto(server.url);
    await expectSoundPage(guest);
    await guest.getByRole("button", button).click();
    await expect(alertOf(guest)).toContainText("Ask a lead for an invitation link");

    const invited = provider.state.person;
    provider.state.person = { sub: "1", email: LEAD.email, email_verified: true };
    await page.goto(`${server.url}/members`);
    await page.getByRole("button", button).click();
    await page.getByRole("button", { name: "Invite" }).click();
    await page.getByRole("button", { name: "Create the link" }).click();

    provider.state.person = invited;
    await guest.goto(await page.getByRole("figure", { name: "Invitation link" }).innerText());
    await expectSoundPage(guest);
    await guest.getByRole("button", button).click();
    await goTo(guest, "Members");
    await expect(guest.getByRole("row", { name: "The guest" })).toBeVisible();
    await guest.close();
  });

  test("a lead who is throttled is told so, and recovers by the command while it serves", async ({
    page,
    request,
  }) => {
    for (let index = 0; index < 5; index++) {
      const guess = {
        data: { ...LEAD, password: "a guess" },
        headers: { "x-forwarded-for": `192.0.2.${index}` },
      };
      expect((await request.post(`${server.url}/api/auth/sign-in/email`, guess)).status()).toBe(401);
    }
    await page.goto(`${server.url}/audit`);
    await fillSignIn(page, LEAD.password);
    await expect(alertOf(page)).toContainText("Too many failed sign-ins. Try again in");

    const env = { PATH: process.env.PATH, HOME: server.home, MEMWARDEN_HOME: server.home };
    const reset = (email: string) =>
      promisify(execFile)(process.execPath, [BIN, "reset-password", email], { env });
    await expect(reset("typo@example.com")).rejects.toThrow(`The leads are: ${LEAD.email}`);
    const { stdout } = await reset(LEAD.email);
    expect(stdout).toContain("signed out of 2 sessions");
    await fillSignIn(page, /New password: (\S+)/.exec(stdout)?.[1] ?? "");
    await expect(page.getByRole("row", { name: "Reset a password" })).toBeVisible();
  });
});
