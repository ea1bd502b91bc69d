import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { useServer } from "@memwarden/api/testing";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { listen } from "../../../../packages/api/src/testing/listen";
import { buildBin, newLaptop } from "../testing/laptop";

const server = useServer();
beforeAll(buildBin);

const TOOL_FILES = /^\.(claude|codex|cursor|openclaw)/;

/** A member with no agent yet, whose token is in MEMWARDEN_KEY. */
async function setUp() {
  const team = await server.newTeam();
  const person = await team.newPerson("member");
  const laptop = newLaptop({ MEMWARDEN_URL: await server.url(), MEMWARDEN_KEY: person.key });
  const keys = async () =>
    (await person.get("/agents")).items.map((agent) => [agent.name, ...agent.keys.map((key) => key.tool)]);
  return { ...team, person, laptop, keys };
}

test("the hooks and the MCP server that it writes work with no PATH and no variables", async () => {
  const { laptop, share } = await setUp();
  await share("Invoices are rounded once, on the total", { project: "github.com/acme/web" });
  const env = { MEMWARDEN_HOME: laptop.path("other home"), CLAUDE_CONFIG_DIR: laptop.path("claude") };
  const { recall } = await laptop.json(["connect", "claude-code"], { env });
  expect(await server.db().trace.findUnique({ where: { id: recall.traceId } })).toMatchObject({
    tool: "claude-code",
    trigger: "connect",
  });

  const { hooks } = JSON.parse(laptop.read("claude/settings.json"));
  expect(Object.keys(hooks)).toEqual([
    "SessionStart",
    "UserPromptSubmit",
    "Stop",
    "PreCompact",
    "PostCompact",
    "SessionEnd",
  ]);
  const event = {
    hook_event_name: "SessionStart",
    session_id: "s",
    source: "startup",
    cwd: laptop.repository,
  };
  const bare = { env: { PATH: "", MEMWARDEN_URL: "", MEMWARDEN_KEY: "" }, input: JSON.stringify(event) };
  const hook = () => laptop.exec("/bin/sh", ["-c", hooks.SessionStart[0].hooks[0].command], bare);
  // A hook gives up on a slow server, as this one is on a busy machine.
  await expect
    .poll(async () => (await hook()).stdout, { timeout: 60_000 })
    .toContain("Invoices are rounded once");

  const entry = JSON.parse(laptop.read("claude/.claude.json")).mcpServers.memwarden;
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({
      ...entry,
      cwd: laptop.repository,
      env: { PATH: "", HOME: laptop.home, ...entry.env },
    }),
  );
  const answer = await client.callTool({ name: "recall", arguments: { query: "invoices" } });
  expect(JSON.stringify(answer)).toContain("Invoices are rounded once");
});

test("every tool gets one key of one agent, and disconnect restores each byte", async () => {
  const { laptop, keys } = await setUp();
  laptop.write("dotfiles/claude.json", '{"numStartups":7,"mcpServers":{ }}');
  symlinkSync(laptop.path("dotfiles/claude.json"), laptop.path(".claude.json"));
  laptop.write(".codex/config.toml", '# mine\nmodel = "x"');
  chmodSync(laptop.path(".codex/config.toml"), 0o640);
  laptop.write(".openclaw/openclaw.json", "// mine\n{ agents: {}, }\n");
  const before = laptop.snapshot(TOOL_FILES);
  const tools = ["claude-code", "codex", "cursor", "openclaw"];

  for (const tool of tools) await laptop.json(["connect", tool]);
  const connected = laptop.snapshot();
  for (const tool of tools) await laptop.json(["connect", tool]);
  expect(laptop.snapshot()).toEqual(connected);
  expect(await keys()).toEqual([[expect.any(String), ...tools]]);
  expect(Object.keys(connected).filter((name) => /mw[kt]_/.test(connected[name] ?? ""))).toEqual([
    ".memwarden/client.json",
  ]);
  expect(lstatSync(laptop.path(".claude.json")).isSymbolicLink()).toBe(true);
  expect(statSync(laptop.path(".codex/config.toml")).mode & 0o777).toBe(0o640);

  for (const tool of tools) await laptop.json(["disconnect", tool]);
  expect(laptop.snapshot(TOOL_FILES)).toEqual(before);
  expect(await keys()).toEqual([[expect.any(String)]]);
  expect(laptop.saved()).toMatchObject({ repositories: [] });
  expect((await laptop.run(["disconnect", "codex"])).stdout).toContain("not connected");
});

test("disconnect keeps what was added since, and finds a config folder that is no longer named", async () => {
  const { laptop } = await setUp();
  await laptop.json(["connect", "codex"], { env: { CODEX_HOME: laptop.path("cx") } });
  laptop.write(
    "cx/config.toml",
    `model = "x"\n\n${laptop.read("cx/config.toml")}\n# trusted\n[projects.web]\n`,
  );
  await laptop.json(["disconnect", "codex"]);
  expect(laptop.snapshot(/^cx\//)).toEqual({
    "cx/config.toml": 'model = "x"\n\n# trusted\n[projects.web]\n',
  });
});

test("a dry run, and a broken config, change nothing here or on the server", async () => {
  const { laptop, keys } = await setUp();
  laptop.write(".claude/settings.json", '{"hooks": ');
  const before = laptop.snapshot();
  expect(await laptop.json(["connect", "codex", "--dry-run"])).toMatchObject({
    key: "create-agent",
    files: [{ action: "create" }, { action: "create" }],
  });
  expect(await laptop.run(["connect", "claude-code"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("settings.json"),
  });
  expect(laptop.snapshot()).toEqual(before);
  expect(await keys()).toEqual([]);
});

test("a revoked key is replaced, and --agent moves a tool", async () => {
  const { laptop, person, keys } = await setUp();
  await person.newAgent("usual");
  await laptop.json(["connect", "cursor"]);
  await laptop.json(["connect", "cursor", "--agent", "docs"]);
  expect(await keys()).toEqual([
    ["docs", "cursor"],
    ["usual", "test"],
  ]);

  await person.post(`/keys/${laptop.saved().keys.cursor.id}/revoke`);
  expect(await laptop.run(["status"])).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("memwarden connect cursor"),
  });
  await laptop.json(["connect", "cursor"]);
  await laptop.json(["connect", "codex"]);
  expect(await keys()).toEqual([
    ["docs", "cursor"],
    ["usual", "test", "codex"],
  ]);
});

test("an agent key is used as it is, and outlives disconnect", async () => {
  const { laptop, a } = await setUp();
  await laptop.json(["connect", "cursor"], { env: { MEMWARDEN_KEY: a.key } });
  expect(laptop.saved().keys.cursor.key).toBe(a.key);
  await laptop.json(["disconnect", "cursor"]);
  expect((await a.send("GET", "/me")).status).toBe(200);
});

test("disconnect keeps a key that it could not revoke, for another try", async () => {
  const { laptop, keys } = await setUp();
  await laptop.json(["connect", "cursor"]);
  const saved = laptop.read(".memwarden/client.json");
  const gone = await listen(() => new Response("Bad gateway", { status: 502 }));
  onTestFinished(gone.close);
  const { url } = laptop.saved();
  laptop.write(".memwarden/client.json", saved.replaceAll(url, gone.url));
  expect((await laptop.run(["disconnect", "cursor"], { env: { MEMWARDEN_URL: "" } })).code).toBe(4);
  expect(laptop.has(".cursor")).toBe(false);
  laptop.write(".memwarden/client.json", laptop.read(".memwarden/client.json").replaceAll(gone.url, url));
  await laptop.json(["disconnect", "cursor"]);
  expect(await keys()).toEqual([[expect.any(String)]]);
});

test("in a dotfiles repository, git never gets a key", async () => {
  const { laptop, keys } = await setUp();
  const { home, git } = laptop;
  git(home, "init");
  await laptop.json(["connect", "cursor"]);
  git(home, "add", "--", ".", ":!web");
  expect(git(home, "ls-files")).toBe(".cursor/mcp.json\n");

  git(home, "add", "--force", ".memwarden/client.json");
  expect(await laptop.run(["connect", "codex"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("git tracks"),
  });
  expect(await keys()).toEqual([[expect.any(String), "cursor"]]);
});
