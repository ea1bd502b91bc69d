import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

/** The decision on screen, once it has loaded and its keys work. */
export function decisionOn(page: Page): Locator {
  return page.locator('article[aria-busy="false"]');
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  await expect(decisionOn(page)).toBeVisible();
  for (const key of keys) await page.keyboard.press(key);
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).exclude("[data-sonner-toaster]").analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}
