import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { goTo, signIn, useServer } from "./support/fixtures";

const server = useServer();
test.beforeEach(({ page }) => signIn(page));

const BIN = resolve(JSON.parse(readFileSync("package.json", "utf8")).bin.memwarden);

test("the Connect page's commands connect a tool, and the page turns green", async ({ page }) => {
  const home = join(server.home, "laptop");
  const cwd = join(home, "shop");
  mkdirSync(cwd, { recursive: true });
  execFileSync("git", ["init", "--quiet"], { cwd });
  const run = async (label: string) => {
    const [, ...args] = (await page.getByRole("figure", { name: label }).innerText()).trim().split(" ");
    await promisify(execFile)(process.execPath, [BIN, ...args], {
      cwd,
      env: { PATH: process.env.PATH, HOME: home },
    });
  };

  await page.goto("/connect?tool=codex");
  await expect(page.getByText("Waiting for a call")).toBeVisible();
  await page.getByRole("button", { name: "Make a token" }).click();
  await run("Log in");
  await run("Connect, from inside");
  await expect(page.getByText("Codex is connected as")).toBeVisible();
  expect(readFileSync(join(home, ".codex/config.toml"), "utf8")).toContain("[mcp_servers.memwarden]");

  await goTo(page, "Agents");
  await expect(page.getByRole("row", { name: "Codex" })).toContainText(/(now|ago).*Never.*No writes/);
});

test("a session is handed over, and the next agent's brief shows it beside an overridden rule", async ({
  page,
}) => {
  const first = await server.newAgent("first");
  await server.newAgent("second");
  await first.send("PUT", "/sessions/export/state", {
    project: "shop",
    state: { goal: "Fix the export", next_actions: ["Add a heartbeat"] },
  });
  await server.lead.write("Wrap lines at 80 columns", { kind: "rule" });
  await server.lead.write("Wrap lines at 100 columns", { kind: "rule", project: "shop" });

  await page.goto("/sessions");
  await page.getByRole("link", { name: "Fix the export" }).click();
  await page.getByRole("button", { name: "Hand over" }).click();
  await page.getByRole("combobox", { name: "To" }).selectOption({ label: "second" });
  await page.getByRole("dialog").getByRole("button", { name: "Hand over" }).click();
  await page.getByRole("region", { name: "Details" }).getByRole("link", { name: "second" }).click();

  await page.getByRole("link", { name: "Its brief" }).click();
  await page.getByLabel("Project").fill("shop");
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByRole("figure", { name: "The brief" })).toContainText(
    /100 columns.*Add a heartbeat/s,
  );
  await expect(page.getByRole("region", { name: "Rules set aside" })).toContainText(
    /80 columns.*Overridden by.*100 columns/,
  );
});

test("an agent's report is corrected on the Health page", async ({ page }) => {
  const agent = await server.newAgent("reporter");
  const { id } = await server.lead.write("The ledger closes monthly");
  await agent.send("POST", `/memories/${id}/reports`, {
    verdict: "outdated",
    note: "Finance closes it weekly now",
  });
  await page.goto("/health");
  await expect(page.getByRole("article")).toContainText(/reporter says that this is outdated.*weekly now/);
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByRole("textbox", { name: "Text" }).fill("The ledger closes weekly");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("Nothing needs a look")).toBeVisible();
  expect(await agent.recalled("ledger")).toEqual(["The ledger closes weekly"]);
});
