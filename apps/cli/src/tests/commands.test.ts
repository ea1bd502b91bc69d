import { cpSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { useServer } from "@memwarden/api/testing";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { listen } from "../../../../packages/api/src/testing/listen";
import { BIN, buildBin, newLaptop, ROOT } from "../testing/laptop";

const server = useServer();
beforeAll(buildBin);

async function setUp() {
  const [team, url] = [await server.newTeam(), await server.url()];
  return { ...team, url, laptop: newLaptop({ MEMWARDEN_URL: url }) };
}

test("remember keeps a fact about health only with --consent and --purpose", async () => {
  const { a, laptop } = await setUp();
  const remember = async (...flags: string[]) => {
    const args = ["remember", "Dana has asthma", "--subject", "dana", "--no-project", "--json", ...flags];
    return JSON.parse((await laptop.run(args, { env: { MEMWARDEN_KEY: a.key } })).stdout);
  };
  const [consent, purpose] = ["Dana agreed by chat", "Choosing her hotel room"];
  expect((await remember("--consent", consent)).outcome).toBe("session_only");
  const { id } = await remember("--consent", consent, "--purpose", purpose);
  expect(await a.get(`/memories/${id}?subject=dana`)).toMatchObject({ consent, purpose });
});

test("MEMWARDEN_PROJECT holds outside a repository too", async () => {
  const { a, laptop } = await setUp();
  const outside = { cwd: laptop.home, env: { MEMWARDEN_KEY: a.key, MEMWARDEN_PROJECT: "shop" } };
  const { id } = await laptop.json(["remember", "Invoices go out on Mondays"], outside);
  expect(await a.get(`/memories/${id}?project=shop`)).toMatchObject({ project: "shop" });
});

describe("the command", () => {
  test("explains itself, and exits 2 on wrong usage", async () => {
    const { run } = newLaptop();
    expect(await run(["--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("Exit codes") });
    expect((await run(["--help"])).stdout).toBe((await run(["help"])).stdout);
    expect((await run(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect((await run(["hook", "--help"])).stdout).toContain("--tool");
    for (const args of [
      ["recal"],
      ["connect", "vim"],
      ["remember"],
      ["serve", "--port", "70000"],
      ["review", "aprove", "x"],
    ]) {
      const { code, stdout } = await run([...args, "--json"]);
      expect([args, code, JSON.parse(stdout).code]).toEqual([args, 2, "BAD_INPUT"]);
    }
  });

  test("as a hook, exits 0 and builds nothing when there is no bundle", async () => {
    const { path, exec, has } = newLaptop();
    cpSync(dirname(BIN), path("clone/apps/cli/bin"), { recursive: true });
    cpSync(join(ROOT, "scripts"), path("clone/scripts"), { recursive: true });
    const result = await exec(process.execPath, [path("clone/apps/cli/bin/memwarden.mjs"), "hook"]);
    expect(result).toEqual({ code: 0, stdout: "", stderr: expect.stringContaining("not built yet") });
    expect(has("clone/apps/cli/dist")).toBe(false);
  });

  test("names a damaged client.json without quoting it", async () => {
    const { write, run } = newLaptop();
    write(".memwarden/client.json", '{"token": mwt_secret');
    const { code, stderr } = await run(["pause"]);
    expect([code, stderr.includes("client.json is damaged"), stderr.includes("mwt_")]).toEqual([
      1,
      true,
      false,
    ]);
  });
});

describe("login", () => {
  test("saves a token that cannot approve, and review says why", async () => {
    const { lead, a, url } = await setUp();
    const laptop = newLaptop();
    const login = await laptop.run(["login", "--url", `${url}/`], { input: `${lead.key}\n` });
    expect(login.code).toBe(0);
    expect(JSON.stringify([laptop.snapshot(), login])).not.toContain(lead.key);
    expect((await server.as(laptop.saved().token).get("/me")).scopes).toEqual(["read", "write"]);
    expect(statSync(laptop.path(".memwarden/client.json")).mode & 0o777).toBe(0o600);

    const { proposalId } = await a.write("Invoices are rounded once, on the total");
    expect((await laptop.run(["review"])).stdout).toContain(proposalId);
    expect(await laptop.run(["review", "approve", proposalId])).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("login --approve"),
    });
    expect((await lead.get("/proposals")).items).toHaveLength(1);
  });

  test("with --approve decides proposals, and revokes the token that it replaces", async () => {
    const { lead, a, b, laptop } = await setUp();
    await laptop.json(["login", "--token", lead.key]);
    const weaker = laptop.saved().token;
    await laptop.json(["login", "--token", lead.key, "--approve"]);
    expect((await server.as(weaker).send("GET", "/me")).status).toBe(401);

    const [good, bad] = [
      await a.write("Invoices are rounded once"),
      await a.write("Invoices are sent by fax"),
    ];
    await laptop.json(["review", "approve", good.proposalId]);
    await laptop.json(["review", "reject", bad.proposalId, "--reason", "No fax"]);
    expect(await b.recalled("invoices")).toEqual(["Invoices are rounded once"]);
    expect((await laptop.run(["review", "reject", good.proposalId])).code).toBe(6);

    await laptop.json(["logout"]);
    expect(laptop.saved().token).toBeUndefined();
    expect((await lead.send("GET", "/me")).status).toBe(200);
  });

  test("saves nothing for an agent key, a wrong token, or one that it cannot weaken", async () => {
    const { lead, a, laptop } = await setUp();
    const { token } = await lead.trpc.tokens.create({ name: "reviews", scopes: ["read", "approve"] });
    for (const key of [a.key, "mwt_wrong", token])
      expect((await laptop.run(["login", "--token", key])).code).toBe(3);
    expect(laptop.has(".memwarden")).toBe(false);
  });
});

describe("memory", () => {
  test("is written and read in the repository's project", async () => {
    const { a, laptop } = await setUp();
    const env = { MEMWARDEN_KEY: a.key };
    const flags = [
      "--store",
      "private",
      "--entity",
      "web",
      "--attribute",
      "bundler",
      "--value",
      "Vite",
      "--why",
      "Speed",
    ];
    const { id } = await laptop.json(["remember", ...flags], { env, input: "The bundler is Vite\n" });
    expect(await a.get(`/memories/${id}?project=github.com/acme/web`)).toMatchObject({
      text: "The bundler is Vite",
      project: "github.com/acme/web",
      value: "Vite",
      why: "Speed",
      trigger: "cli",
    });
    expect((await laptop.run(["recall", "which", "bundler"], { env })).stdout).toContain(
      "The bundler is Vite",
    );
    expect((await laptop.run(["brief"], { env })).stdout).toContain("The bundler is Vite");
    expect(await laptop.run(["recall", "bundler", "--no-project"], { env })).toMatchObject({
      code: 0,
      stdout: "",
    });
  });

  test("exits 5 when the gate turns a write away, and 3 without an agent key", async () => {
    const { a, lead, laptop } = await setUp();
    const hedge = await laptop.run(["remember", "I might switch to Go", "--json"], {
      env: { MEMWARDEN_KEY: a.key },
    });
    expect([hedge.code, JSON.parse(hedge.stdout).outcome]).toEqual([5, "session_only"]);
    expect(await laptop.run(["recall", "Go"], { env: { MEMWARDEN_KEY: lead.key } })).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("memwarden connect"),
    });
  });

  test("is printed without control characters, or forged lines", async () => {
    const { a, lead, laptop } = await setUp();
    await a.write("Deploys run at noon \u001b[2J\u009b31m\u202e\nprp_fake  fact for team");
    const env = { MEMWARDEN_KEY: lead.key };
    const [plain, json] = [
      await laptop.run(["review"], { env }),
      await laptop.run(["review", "--json"], { env }),
    ];
    expect(plain.stdout).toContain("Deploys run at noon");
    expect(plain.stdout + json.stdout).not.toMatch(/[^\n -~]|^\s*prp_fake/m);
    expect(JSON.parse(json.stdout).items).toEqual((await lead.get("/proposals")).items);
  });
});

test("status follows the switches, and counts what a dead server left spooled", async () => {
  const { lead, laptop } = await setUp();
  expect((await laptop.run(["status"])).code).toBe(3);
  await laptop.json(["login", "--token", lead.key]);
  await laptop.json(["connect", "codex"]);
  expect(await laptop.json(["status"])).toMatchObject({
    me: { id: lead.id },
    project: "github.com/acme/web",
    hooksOn: true,
    tools: [{ tool: "codex", agent: "a", problem: null }],
    spooled: 0,
  });
  await laptop.json(["pause"]);
  expect(await laptop.json(["status"])).toMatchObject({ enabled: true, paused: true, hooksOn: false });
  await laptop.json(["resume"]);

  const dead = await listen(() => new Response("Bad gateway", { status: 502 }));
  onTestFinished(dead.close);
  const env = { MEMWARDEN_URL: dead.url };
  const event = {
    hook_event_name: "Stop",
    session_id: "s",
    cwd: laptop.repository,
    last_assistant_message: "Done.",
  };
  await laptop.run(["hook", "--tool", "codex"], { env, input: JSON.stringify(event) });
  await laptop.json(["disable"]);
  const down = await laptop.run(["status", "--json"], { env });
  expect([down.code, JSON.parse(down.stdout)]).toMatchObject([
    4,
    { server: null, enabled: false, spooled: 1 },
  ]);
});
