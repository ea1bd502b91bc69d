import { expect, test } from "@playwright/test";
import { listen } from "../packages/api/src/testing/listen";
import { toyVector } from "../packages/engine/src/testing/toy-embedder";
import { expectSoundPage, signIn, useServer } from "./support/fixtures";

const CAR = "The car is parked in bay nine";
let isUp = false;
let resume = () => {};
const resumed = new Promise<void>((resolve) => {
  resume = resolve;
});

const settings: Record<string, string> = {};
let service: Awaited<ReturnType<typeof listen>>;
test.beforeAll(async () => {
  service = await listen(async (request) => {
    const { input } = (await request.json()) as { input: string[] };
    if (!isUp) return new Response("overloaded", { status: 503 });
    if (input.includes(CAR)) await resumed;
    const vectorOf = (text: string) => [...toyVector(text, 256, [["car", "automobile"]])];
    return Response.json({ data: input.map((text, index) => ({ index, embedding: vectorOf(text) })) });
  });
  settings.MEMWARDEN_EMBEDDINGS = service.url;
});
test.afterAll(() => service.close());
const server = useServer(settings);

test("keywords serve until the model has caught up, and the dashboard says so", async ({ page }) => {
  const agent = await server.newAgent("valet");
  const lockers = Array.from({ length: 59 }, (_, number) => `Locker k${number}x holds crate c${number}x`);
  await agent.send("POST", "/memories/batch", {
    items: [CAR, ...lockers].map((text) => ({ text, store: "private" })),
  });
  await signIn(page);
  await page.goto("/");
  const banner = page.getByRole("complementary", { name: "Recall by meaning" });
  const degraded = page.getByRole("complementary", { name: "Degraded" });
  await expect(degraded).toContainText(
    /since .*unavailable.*by keyword only.*MEMWARDEN_EMBEDDINGS.*status 503/,
  );
  await expect(page.getByText("Recall: keyword only")).toBeVisible();
  await expectSoundPage(page);
  expect(await agent.recalled("car")).toEqual([CAR]);
  expect(await agent.recalled("automobile")).toEqual([]);

  isUp = true;
  await expect(banner).toContainText("32 of 60", { timeout: 90_000 });
  await expect(degraded).toBeHidden({ timeout: 30_000 });
  await expectSoundPage(page);

  resume();
  await expect(banner).toBeHidden({ timeout: 30_000 });
  await expect(page.getByText("Recall: keyword + meaning")).toBeVisible();
  await expect.poll(() => agent.recalled("automobile"), { timeout: 30_000 }).toEqual([CAR]);
});
