import { expect, test } from "@playwright/test";
import { listen } from "../packages/api/src/testing/listen";
import { goTo, signIn, useServer } from "./support/fixtures";

const server = useServer({ MEMWARDEN_WEBHOOK_ALLOW_PRIVATE: "true" });

test("a lead sets the webhook, tests it, and sees a digest fail", async ({ page }) => {
  let status = 200;
  const receiver = await listen(() => new Response(null, { status }));
  await signIn(page);
  await page.goto("/");
  await goTo(page, "Notifications");
  await page.getByRole("button", { name: "Add a webhook" }).click();
  await page.getByLabel("Address").fill(`${receiver.url}/services/T01/B02/unguessable`);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toContainText("whsec_");
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByRole("button", { name: "Send a test" }).click();
  await expect(page.getByText("The test was delivered")).toBeVisible();

  status = 503;
  await (await server.newAgent("support")).write("Parcels ship from Leeds.");
  await expect(page.getByText("The receiver answered 503.")).toBeVisible({ timeout: 25_000 });
  receiver.close();
});
