import { expect, test } from "@playwright/test";
import { expectSoundPage, goTo, signIn, useServer } from "./support/fixtures";

const server = useServer();
test.beforeEach(({ page }) => signIn(page));

test("a change puts a group in doubt, one screen resolves it, and the timeline keeps both values", async ({
  page,
}) => {
  const agent = await server.newAgent("builder");
  const old = await server.lead.write("Builds run on Jenkins");
  const beforeTheMove = new Date();
  await server.lead.write("Release signing keys are kept in the Jenkins vault");
  const logs = await server.lead.write("Jenkins keeps its logs for 14 days");
  await server.lead.write("Flaky tests are investigated within two weeks", { dependsOn: [logs.id] });
  await server.lead.write("Plugins for Jenkins are upgraded each quarter");
  await server.lead.write("Nightly jobs are defined in the Jenkins seed folder");
  await server.lead.write("Builds moved from Jenkins to Buildkite");

  await page.goto("/health");
  await expect(page.getByRole("heading", { name: "“Jenkins” changed to “Buildkite”" })).toBeVisible();
  await expectSoundPage(page);
  await page.getByRole("link", { name: "Review all 5" }).click();
  const rows = page.getByRole("list", { name: "Memories in doubt" }).getByRole("listitem");
  const current = rows.and(page.locator('[aria-current="true"]'));
  await expect(rows.filter({ hasText: "Flaky tests" })).toContainText("Derived from Jenkins keeps its logs");
  await expectSoundPage(page);

  async function moveTo(text: string) {
    const texts = await rows.allInnerTexts();
    for (const _ of texts) await page.keyboard.press("k");
    const steps = texts.findIndex((one) => one.startsWith(text));
    for (let step = 0; step < steps; step++) await page.keyboard.press("j");
    await expect(current).toContainText(text);
  }

  await test.step("one is confirmed from the keyboard", async () => {
    await moveTo("Flaky tests");
    await page.keyboard.press("c");
    await expect(rows).toHaveCount(4);
  });

  await test.step("one is edited", async () => {
    await moveTo("Release signing keys");
    await page.keyboard.press("e");
    await expect(page.getByRole("textbox", { name: "Entity" })).toBeEmpty();
    await page
      .getByRole("textbox", { name: "Text" })
      .fill("Release signing keys are kept in the cloud vault");
    await page.keyboard.press("Control+Enter");
    await expect(rows).toHaveCount(3);
  });

  await test.step("the rest are retired together", async () => {
    await page.keyboard.press("x");
    await page.getByRole("button", { name: "Select all 3" }).click();
    await page.keyboard.press("r");
    await page.getByRole("dialog").getByRole("button", { name: "Retire 3" }).click();
    await page.getByRole("link", { name: "Back to Health" }).click();
    await expect(page.getByText("Nothing needs a look")).toBeVisible();
  });

  expect(await agent.recalled("Jenkins")).toEqual(["Builds moved from Jenkins to Buildkite"]);
  const { items, text } = await agent.recall("flaky tests and signing keys");
  expect(items).toHaveLength(2);
  expect(text).not.toContain("out of date");

  await page.goto(`/memories/${old.id}`);
  await expect(page.getByRole("region", { name: "Timeline" }).getByRole("listitem")).toHaveText([
    /Buildkite.*Since .*Active/,
    /Builds run on Jenkins.* to .*Replaced/,
  ]);
  await expect(page.getByText("Conflicts with")).toHaveCount(0);
  await expectSoundPage(page);

  await test.step("the playground tells what held before", async () => {
    await goTo(page, "Playground");
    await page.getByLabel("Query").fill("builds");
    await page.getByRole("button", { name: "Recall" }).click();
    await expect(page.getByRole("region", { name: "Served" })).toContainText("Buildkite");
    await page.goto(`${page.url()}&asOf=${beforeTheMove.toISOString()}`);
    await expect(page.getByRole("region", { name: "Served" })).toContainText("Builds run on Jenkins");
  });
});

test("a dream is run from the dashboard, read as a diff, and undone", async ({ page }) => {
  const agent = await server.newAgent("dreamer");
  await agent.send("POST", "/sessions/staging/turns", {
    turns: [
      { role: "user", text: "Connect to staging and list the slow queries." },
      { role: "assistant", text: "I'll reach the staging database on port 5432." },
      { role: "user", text: "That's wrong, the staging port is 5433" },
    ],
  });
  await agent.send("POST", "/sessions/staging/end", {});
  await agent.write("The index was rebuilt yesterday", { store: "private" });
  expect(await agent.recalled("staging port")).toEqual([]);

  await page.goto("/dreams");
  await expect(page.getByText("No dreams yet")).toBeVisible();
  await expectSoundPage(page);
  await page.getByRole("button", { name: "Dream now" }).click();

  const changes = page.getByRole("list", { name: "Changes" }).getByRole("article");
  const recovered = changes.filter({ hasText: "Recovered" });
  await expect(recovered.getByRole("link", { name: "The staging port is 5433" })).toBeVisible();
  await expect(recovered).toContainText("Applied");
  await expect(recovered.getByRole("blockquote").last()).toContainText("That's wrong");
  await expect(changes.filter({ hasText: "Dated" }).getByRole("deletion")).toHaveText("yesterday");
  await expectSoundPage(page);
  expect(await agent.recalled("staging port")).toEqual(["The staging port is 5433"]);

  await page.getByRole("button", { name: "Undo this dream" }).click();
  await page.getByRole("button", { name: "Undo 2 changes" }).click();
  await expect(page.getByRole("dialog")).toContainText("2 changes were undone.");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("button", { name: "Undo this dream" })).toBeDisabled();
  expect(await agent.recalled("staging port")).toEqual([]);
  expect(await agent.recalled("index rebuilt")).toEqual(["The index was rebuilt yesterday"]);
});

test("a lead sets how long turns are kept, and gives a store dream instructions", async ({ page }) => {
  await page.goto("/dreams");
  const upkeep = page.getByRole("region", { name: "Upkeep" });
  await upkeep.getByRole("button", { name: "Change" }).click();
  await page.getByRole("spinbutton", { name: "Days" }).fill("45");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(upkeep).toContainText("Turns are kept for 45 days");

  await page.getByRole("button", { name: "Add instructions" }).click();
  await page.getByRole("textbox", { name: "Instructions" }).fill("Keep one memory for each service");
  await page.getByRole("button", { name: "Save" }).click();
  const instructions = page.getByRole("region", { name: "Dream instructions" });
  await expect(instructions).toContainText("Keep one memory for each service");
  await expect(instructions).toContainText("need a language model");
});
