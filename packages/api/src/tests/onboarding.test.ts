import { describe, expect, test } from "vitest";
import { useServer } from "../testing/harness";
import { statusesOf } from "../testing/shorthand";

const account = (name: string) => ({
  name,
  email: `${name}@example.com`,
  password: `${name}'s long password`,
});

/** A browser on the dashboard: it sends its origin, and keeps its cookie. */
function browserOn(server: ReturnType<typeof useServer>) {
  let cookie = "";
  const send = async (path: string, body?: object, extra = {}) => {
    const headers = {
      host: "localhost",
      origin: "http://localhost",
      "content-type": "application/json",
      cookie,
      ...extra,
    };
    const response = await server.fetch(path, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    return { status: response.status, data: (await response.json()).result?.data };
  };
  return {
    send,
    trpc: (path: string, input?: object, extra = {}) => send(`/api/trpc/${path}`, input, extra),
    signIn: (name: string, extra = {}) => send("/api/auth/sign-in/email", account(name), extra),
  };
}

const FOREIGN = { origin: "http://elsewhere.example" };

describe("an empty server", () => {
  const server = useServer();

  test("gives its team to one of the first visitors, and to no other site", async () => {
    const browser = browserOn(server);
    const setUp = (name: string, extra = {}) =>
      browser.trpc("onboarding.setUp", { teamName: name, account: account(name) }, extra);
    expect((await setUp("eve", FOREIGN)).status).toBe(403);

    const names = ["ana", "bo", "cy"];
    const answers = await Promise.all(names.map((name) => setUp(name)));
    expect(statusesOf(answers)).toEqual([200, 409, 409]);
    const winner = names[answers.findIndex((answer) => answer.status === 200)] ?? "";
    await browser.signIn(winner);
    expect((await browser.trpc("team.workspace")).data).toMatchObject({
      person: { name: winner, role: "lead" },
      teams: [{ name: winner }],
    });
    expect(await server.db().user.count()).toBe(1);
  });
});

describe("a server started with a token", () => {
  const token = "t".repeat(32);
  const server = useServer({ MEMWARDEN_INIT_TOKEN: token, MEMWARDEN_RATE_LIMIT: "30" });

  test("serves that token at once, and lets only its holder claim the team", async () => {
    const { id } = await server.as(token).write("Deploys run on Tuesdays");
    const { key } = await server.as(token).post("/agents", { name: "a" });
    const browser = browserOn(server);
    const claimWith = async (token?: string) =>
      (await browser.trpc("onboarding.setUp", { teamName: "Ours", account: account("ana"), token })).status;

    expect([await claimWith(), await claimWith(key), await claimWith(token), await claimWith(token)]).toEqual(
      [401, 403, 200, 409],
    );
    await browser.signIn("ana");
    expect((await browser.trpc("memories.browse?input={}")).data.items).toMatchObject([
      { id, status: "active" },
    ]);
  });

  async function invited(name: string) {
    const team = await server.newTeam();
    const browser = browserOn(server);
    const { token } = await team.lead.trpc.members.invite({ role: "member" });
    const join = (as = name) => browser.trpc("onboarding.join", { token, account: account(as) });
    return { ...team, browser, join };
  }

  test("lets one person in on an invitation, and nobody without one", async () => {
    const { join, lead, browser } = await invited("bo");
    expect(statusesOf(await Promise.all([join(), join("cy")]))).toEqual([200, 404]);
    expect((await lead.trpc.members.list()).members).toMatchObject([{ role: "lead" }, { role: "member" }]);
    expect((await browser.send("/api/auth/sign-up/email", account("eve"))).status).toBe(404);
  });

  test("refuses an invitation that was withdrawn or has expired", async () => {
    const [withdrawn, expired] = [await invited("di"), await invited("ed")];
    const { members } = withdrawn.lead.trpc;
    await members.revokeInvitation({ id: (await members.list()).invitations[0]?.id ?? "" });
    expect((await withdrawn.join()).status).toBe(404);
    server.advanceDays(8);
    expect((await expired.join()).status).toBe(404);
  });

  test("does not let an invitation take over an existing account", async () => {
    await (await invited("fay")).join();
    expect((await (await invited("fay")).join()).status).toBe(409);
  });

  test("takes a cookie only from its own pages, for the person's own team, until they sign out", async () => {
    const { browser, join } = await invited("gil");
    const { teamId } = await server.newTeam();
    await join();
    const createAgent = async (extra = {}) =>
      (await browser.trpc("agents.create", { name: "c" }, extra)).status;

    expect(
      (await browser.send("/api/auth/sign-in/email", { ...account("gil"), password: "a wrong password" }))
        .status,
    ).toBe(401);
    expect(await createAgent()).toBe(401);
    expect((await browser.signIn("gil", FOREIGN)).status).toBe(403);
    await browser.signIn("gil");
    expect(await createAgent()).toBe(200);
    expect(await createAgent(FOREIGN)).toBe(403);
    expect(await createAgent({ "x-memwarden-team": teamId })).toBe(401);
    expect((await browser.send("/api/v1/memories")).status).toBe(401);
    await browser.send("/api/auth/sign-out", {});
    expect(await createAgent()).toBe(401);
  });

  test("limits each key's rate apart, and says when to come back", async () => {
    const { a, b } = await server.newTeam();
    const headers = { authorization: `Bearer ${a.key}` };
    const answers = await Promise.all(
      Array.from({ length: 31 }, () => server.fetch("/api/v1/memories", { headers })),
    );

    expect(statusesOf(answers)).toEqual([...Array(30).fill(200), 429]);
    expect(
      Number(answers.find((answer) => answer.status === 429)?.headers.get("retry-after")),
    ).toBeGreaterThan(0);
    expect((await b.send("GET", "/memories")).status).toBe(200);
  });
});
