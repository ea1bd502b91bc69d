import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, type Page, test } from "@playwright/test";
import { fillAccount, goTo, LEAD } from "./support/fixtures";
import { usePolicyWatch } from "./support/policy";
import { Server } from "./support/server";

const server = new Server({ MEMWARDEN_INIT_TOKEN: "" });
test.beforeAll(() => server.start());
test.afterAll(() => server.dispose());
usePolicyWatch();

async function createAgent(page: Page, name: string) {
  await page.getByRole("button", { name: "New agent" }).click();
  await page.getByLabel("Name").fill(name);
  await page.getByRole("button", { name: "Create the agent" }).click();
  const key = await page.getByRole("figure", { name: "Key", exact: true }).innerText();
  await page.getByRole("button", { name: "Done" }).click();
  return server.as(key.trim());
}

test("an agent proposes, a lead approves, another agent recalls, and the dashboard shows why", async ({
  page,
}) => {
  const fact = "Invoices are rounded once, on the total";
  const question = "how are invoices rounded?";

  await page.goto(server.url);
  await page.getByLabel("Team name").fill("Platform");
  await fillAccount(page, "The lead", LEAD.email);
  await page.getByRole("button", { name: "Create the team" }).click();
  await page.getByRole("button", { name: "Custom code" }).click();
  const a = await createAgent(page, "agent-a");
  await goTo(page, "Agents");
  // The page before has a "New agent" button too, whose dialog would go with it.
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Agents");
  const b = await createAgent(page, "agent-b");

  await a.send("POST", "/sessions/rounding/turns", {
    turns: [{ role: "user", text: "Never round each line." }],
  });
  expect(await a.write(fact, { sessionId: "rounding" })).toMatchObject({ outcome: "pending" });
  expect(await b.recalled(question)).toEqual([]);

  await goTo(page, "Review");
  const proposal = page.getByRole("article", { name: "Proposal" });
  await expect(proposal).toContainText(fact);
  await expect(proposal).toContainText("Never round each line.");
  await proposal.getByRole("button", { name: "Approve", exact: true }).click();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();

  const recall = await b.recall(question, { context: "Fixing the one-cent mismatch" });
  expect(recall.items.map((item) => item.text)).toEqual([fact]);

  await goTo(page, "Traces");
  await page.getByRole("link", { name: question }).first().click();
  await expect(page).toHaveURL(new RegExp(recall.traceId));
  await expect(page.getByText("Fixing the one-cent mismatch")).toBeVisible();
  const served = page.getByRole("region", { name: "Served" });
  await expect(served.getByRole("img", { name: /Keyword match 0.6.*Strength 0.2/ })).toBeVisible();

  await served.getByRole("link", { name: fact }).click();
  const decay = page.getByRole("region", { name: "Decay curve" });
  await expect(decay).toContainText("Half-life of 90 days");
  await expect(decay.locator(".recharts-line-curve")).toBeVisible();
  // Written, approved and used once.
  await expect(decay.locator(".recharts-reference-dot")).toHaveCount(3);
  await expect(page.getByRole("region", { name: "Readers" })).toContainText("agent-b");

  await page.getByRole("region", { name: "Details" }).getByRole("link", { name: "agent-a" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("agent-a");

  await test.step("the README's commands work as typed", async () => {
    const commands = /```sh\n(curl .*?)```/s.exec(readFileSync("README.md", "utf8"))?.[1] ?? "";
    const { stdout } = await promisify(execFile)(
      "bash",
      ["-ec", commands.replaceAll("http://127.0.0.1:7420", server.url)],
      {
        env: { ...process.env, MEMWARDEN_KEY: a.key },
      },
    );
    expect(stdout).toContain('"outcome":"pending"');
    expect(stdout).toContain('"flags":["pending"]');
  });
});
