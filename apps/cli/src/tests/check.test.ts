import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { useServer } from "@memwarden/api/testing";
import { connectMcp } from "@memwarden/mcp/testing";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { newStory } from "../check/testing";
import { BIN, buildBin, newLaptop } from "../testing/laptop";

const project = "github.com/acme/web";
const packageJson = (...names: string[]) =>
  JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "1"])) });
const WITH_SESSIONS = {
  "src/auth/session.ts": "export function createSession() {\n  return { days: 7 };\n}\n",
  "src/billing.ts": "export const roundTotal = Math.round;\n",
  "package.json": packageJson("express", "express-session"),
};
const WITH_JWT = {
  "src/auth/session.ts": null,
  "src/auth/jwt.ts": 'import jwt from "jsonwebtoken";\nexport const issue = jwt.sign;\n',
  "package.json": packageJson("express", "jsonwebtoken"),
};
const ANCHORED = "Login state is kept by src/auth/session.ts";

const server = useServer();
beforeAll(buildBin);

async function setUp() {
  const [team, url] = [await server.newTeam(), await server.url()];
  const laptop = newLaptop({ MEMWARDEN_URL: url, MEMWARDEN_KEY: team.a.key });
  const story = newStory(laptop.repository);
  const commit = story.commit(WITH_SESSIONS);
  const here = { project, commit };
  const suspects = async (query: string, agent = team.a): Promise<string[]> => {
    const { items } = await agent.recall(query, { project, limit: 20 });
    const flagged = items.filter((item: { flags: string[] }) => item.flags.includes("suspect"));
    return flagged.map((item: { text: string }) => item.text).sort();
  };
  return { ...team, url, laptop, story, here, suspects };
}

describe("a team moves from sessions to JWT", () => {
  const COOKIE = "The cookie lasts 7 days";

  test("announced: the old memories become suspect, and JWT is recalled first", async () => {
    const { laptop, story, a, suspects } = await setUp();
    const old = [
      "Login sessions are stored in Redis under one key for each user",
      "An admin can revoke all login sessions from the account page",
      "Login tests need a fake session before each request",
    ];
    const ids: string[] = [];
    for (const text of old) ids.push((await laptop.json(["remember", text, "--store", "private"])).id);
    await a.write(COOKIE, { project, store: "private", dependsOn: ids.slice(0, 1) });
    expect(await suspects("login cookie")).toEqual([]);

    story.commit(WITH_JWT);
    const news = "We moved login from sessions to JWT";
    await laptop.json(["remember", news, "--store", "private"]);

    expect((await laptop.json(["recall", "login"])).items[0]).toMatchObject({
      text: news,
      flags: expect.not.arrayContaining(["suspect"]),
    });
    expect([...(await suspects("login")), ...(await suspects("cookie"))]).toEqual([
      ...old.toSorted(),
      COOKIE,
    ]);
  });

  test("unannounced: check finds it, and the cookie follows", async () => {
    const { laptop, story, share, lead, b, here, suspects } = await setUp();
    const named = "Login relies on express-session behind the proxy";
    const { id } = await share(ANCHORED, here);
    await share(named, here);
    await share(COOKIE, { ...here, dependsOn: [id] });
    await share("Login audits are billed through roundTotal in src/billing.ts", here);
    expect(await laptop.run(["check", "--strict", "--quiet"])).toEqual({ code: 0, stdout: "", stderr: "" });

    story.commit(WITH_JWT);
    const { code, stdout } = await laptop.run(["check", "--strict"], { env: { MEMWARDEN_KEY: lead.key } });
    expect(code).toBe(1);
    expect(stdout).toContain(`src/auth/session.ts: deleted\n  suspect   ${ANCHORED}`);
    expect(stdout).toContain(`dependency express-session: removed\n  suspect   ${named}`);
    expect(await suspects("login", b)).toEqual([named, ANCHORED]);
    expect(await suspects("cookie", b)).toEqual([COOKIE]);
    expect((await b.recall("login state", { project })).text).toMatch(/Warning: .*src\/auth\/session\.ts/);

    story.commit({ ...WITH_SESSIONS, "src/auth/jwt.ts": null });
    expect((await laptop.json(["check"])).cleared).toBeGreaterThan(0);
    expect([await suspects("login", b), await suspects("cookie", b)]).toEqual([[], []]);
  });
});

describe("check", () => {
  test("marks private memory on any branch, shared memory on the default one, and none in a dry run", async () => {
    const { laptop, story, share, here, suspects } = await setUp();
    const own = "Login bugs usually start in createSession";
    await share(ANCHORED, here);
    await laptop.json(["remember", own, "--store", "private"]);
    story.git("switch", "-c", "topic");
    story.commit(WITH_JWT);

    expect((await laptop.json(["check", "--dry-run"])).items).toHaveLength(2);
    expect(await suspects("login")).toEqual([]);
    expect((await laptop.run(["check"])).stdout).toContain("topic is not the default branch, main");
    expect(await suspects("login")).toEqual([own]);
    await laptop.json(["check", "--default-branch", "topic"]);
    expect(await suspects("login")).toEqual([own, ANCHORED]);
  });

  test("says what a shallow clone hides, and how to fetch it", async () => {
    const { laptop, story, share, here, suspects } = await setUp();
    await share(ANCHORED, here);
    story.commit(WITH_JWT);
    const { code, stderr } = await laptop.run(["check", "--project", project], {
      cwd: story.clone("--depth=1"),
    });
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(/1 anchor could not be judged.*fetch-depth: 0/),
    ]);
    expect(await suspects("login")).toEqual([]);
  });

  test("needs a repository with a commit, and a key", async () => {
    const { run, home, repository } = newLaptop();
    expect(await run(["check"], { cwd: home })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("not in a git"),
    });
    expect(await run(["check"])).toMatchObject({ code: 2, stderr: expect.stringContaining("no commit") });
    newStory(repository).commit();
    expect(await run(["check"])).toMatchObject({ code: 3, stderr: expect.stringContaining("not logged in") });
  });
});

describe("the git hooks", () => {
  const COMMIT = ["-c", "user.name=Ana", "-c", "user.email=ana@example.test", "commit", "-qam", "Change"];

  test("check after a commit, beside a hook that was there, and leave no trace when removed", async () => {
    const { laptop, story, share, here, suspects } = await setUp();
    await share(ANCHORED, here);
    const theirs = "#!/bin/sh\nset -e\necho ran >ran.log\nexit 0\n";
    const [postCommit, postMerge] = ["web/my hooks/post-commit", "web/my hooks/post-merge"];
    laptop.write(postCommit, theirs);
    chmodSync(laptop.path(postCommit), 0o755);
    story.git("config", "core.hooksPath", "my hooks");
    await laptop.json(["check", "--install-hook"]);
    const installed = laptop.read(postCommit);
    await laptop.json(["check", "--install-hook"]);
    expect([laptop.read(postCommit), laptop.has(postMerge)]).toEqual([installed, true]);

    story.git("rm", "src/auth/session.ts");
    expect(await laptop.exec("git", COMMIT)).toEqual({ code: 0, stdout: "", stderr: "" });
    expect(laptop.read("web/ran.log")).toBe("ran\n");
    await vi.waitFor(async () => expect(await suspects("login")).toEqual([ANCHORED]), {
      timeout: 60_000,
      interval: 200,
    });

    await laptop.json(["check", "--uninstall-hook"]);
    expect([laptop.read(postCommit), laptop.has(postMerge)]).toEqual([theirs, false]);
  });

  test("neither hold up nor fail a commit while the server does not answer", async () => {
    const { laptop, story } = await setUp();
    const { url, asked } = await silentServer();
    await laptop.json(["check", "--install-hook"]);
    story.git("rm", "src/billing.ts");
    expect(await laptop.exec("git", COMMIT, { env: { MEMWARDEN_URL: url } })).toEqual({
      code: 0,
      stdout: "",
      stderr: "",
    });
    expect(await asked).toContain("/api/v1/anchors");
  });

  test("leave a hook in another language alone", async () => {
    const { run, repository } = newLaptop();
    const hook = join(repository, ".git/hooks/post-commit");
    writeFileSync(hook, "#!/usr/bin/env python3\n", { mode: 0o755 });
    expect(await run(["check", "--install-hook"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("not a shell script"),
    });
    expect([readFileSync(hook, "utf8"), existsSync(join(hook, "../post-merge"))]).toEqual([
      "#!/usr/bin/env python3\n",
      false,
    ]);
  });
});

async function silentServer() {
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => {
    silent.close().closeAllConnections();
  });
  const asked = once(silent, "request").then(([request]) => request.url);
  return { url: `http://127.0.0.1:${(silent.address() as AddressInfo).port}`, asked };
}

test("remember stamps the commit of the moment, from the command and over MCP", async () => {
  const { laptop, story, a, url, here } = await setUp();
  const env = { PATH: process.env.PATH ?? "", HOME: laptop.home, MEMWARDEN_URL: url, MEMWARDEN_KEY: a.key };
  const mcp = await connectMcp({
    command: process.execPath,
    args: [BIN, "mcp"],
    cwd: laptop.repository,
    env,
  });
  onTestFinished(mcp.close);
  await laptop.json([
    "remember",
    "Totals are rounded only once",
    "--anchor",
    "src/billing.ts#roundTotal",
    "--store",
    "private",
  ]);
  const later = story.commit(WITH_JWT);
  await mcp.call("remember", {
    text: "Tokens outlive a deploy",
    kind: "fact",
    store: "private",
    anchors: ["src/auth/jwt.ts"],
  });

  const { items } = await a.get(`/anchors?project=${project}`);
  expect(items).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: "symbol", name: "src/billing.ts#roundTotal", commit: here.commit }),
      expect.objectContaining({ type: "file", name: "src/auth/jwt.ts", commit: later }),
    ]),
  );
});

test.each([
  ["Asia/Shanghai", "Asia/Shanghai"],
  ["GMT+8", null],
])("the hook uploads turns under TZ=%s with the zone %s", async (TZ, timeZone) => {
  const { laptop, a } = await setUp();
  const event = {
    hook_event_name: "UserPromptSubmit",
    session_id: "one",
    prompt: "The freeze starts tomorrow",
  };
  await laptop.run(["hook"], {
    input: JSON.stringify(event),
    env: { TZ, MEMWARDEN_HOOK_BUDGET_MS: "60000" },
  });
  expect(await server.db().session.findFirst({ where: { agentId: a.id } })).toMatchObject({
    timeZone,
    turnCount: 1,
  });
});

test("dream shows a lead its changes as a diff, and undoes them", async () => {
  const { laptop, a, lead } = await setUp();
  const turns = [
    "Please add the export button to the invoices page.",
    "I plan to store the amounts as floats.",
    "No, never use floats for money here, because they lose cents.",
    "Understood.",
  ].map((text, index) => ({ role: index % 2 ? "assistant" : "user", text }));
  await a.post("/sessions/one/turns", { project, turns });
  await a.post("/sessions/one/end");
  expect((await laptop.run(["dream"])).code).toBe(3);

  const asLead = { env: { MEMWARDEN_KEY: lead.key } };
  const { stdout } = await laptop.run(["dream"], asLead);
  expect(stdout).toMatch(/^recovered.*\n\+ .*floats/);
  expect(await a.recalled("floats", { project })).toHaveLength(1);
  const id = /--undo (\S+)/.exec(stdout)?.[1] ?? "";
  expect((await laptop.run(["dream", "--undo", id], asLead)).stdout).toBe("Undid 1 change.\n");
  expect(await a.recalled("floats", { project })).toEqual([]);
});
