import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { copyMigrated } from "../../packages/db/src/test-support/migrated-snapshot";
import { usePolicyWatch } from "./policy";
import { Server } from "./server";

export const LEAD = { email: "lead@example.com", password: "a long password" };

/** A server for one file, whose lead can sign in. Relative URLs in its tests lead there. */
export function useServer(settings?: Record<string, string>) {
  const server = new Server(settings);
  test.beforeAll(async () => {
    await copyMigrated(join(server.home, "database"));
    await server.start();
    const answer = await fetch(`${server.url}/api/trpc/onboarding.setUp`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        teamName: "Platform",
        token: server.leadToken,
        account: { name: "The lead", ...LEAD },
      }),
    });
    expect(answer.status).toBe(200);
  });
  test.afterAll(() => server.dispose());
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  test.use({ baseURL: ({}, use) => use(server.url) });
  usePolicyWatch();
  return server;
}

export async function signIn(page: Page) {
  await expect(await page.request.post("/api/auth/sign-in/email", { data: LEAD })).toBeOK();
}

export async function fillAccount(page: Page, name: string, email: string) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(LEAD.password);
}

/** Every uncaught error and console error of the page, from now on. */
export function collectFaults(page: Page) {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  return faults;
}

export async function goTo(page: Page, name: string) {
  const navigation = page.getByRole("navigation", { name: "Navigation" });
  const link = navigation.getByRole("link", { name, includeHidden: true });
  await link.waitFor({ state: "attached" });
  if (await link.isHidden()) await navigation.getByText("Manage").click();
  await link.click();
}

export async function expectLoaded(page: Page) {
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
}

export async function expectSoundPage(page: Page) {
  await expectLoaded(page);
  await expectAccessible(page);
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${page.url()} ${id}: ${node.html}`)))
    .toEqual([]);
}
