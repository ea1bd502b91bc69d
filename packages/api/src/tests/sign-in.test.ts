import type { PrismaClient } from "@memwarden/db";
import { resetPassword } from "@memwarden/engine";
import { hashPassword } from "better-auth/crypto";
import { afterAll, describe, expect, test } from "vitest";
import { createServices } from "../services/services";
import { readSettings } from "../services/settings";
import { createAuth } from "../sign-in/auth";
import { handleAuth } from "../sign-in/handle-auth";
import { createOidcProvider } from "../sign-in/oidc-provider";
import { setupNotice } from "../sign-in/setup-token";
import { useServer } from "../testing/harness";
import { type Claims, startOidcProvider } from "../testing/oidc-provider";
import { statusesOf } from "../testing/shorthand";

// All in process, but for the provider: the names and addresses here are only header values.
const PUBLIC = "https://memory.example.com";
const PROXY = "10.0.0.1";
const PASSWORD = "a long password";
const MINUTE = 1 / 1_440;

const provider = await startOidcProvider();
provider.register(PUBLIC);
afterAll(provider.close);

const variables = {
  MEMWARDEN_SECRET: "s".repeat(32),
  MEMWARDEN_EMBEDDINGS: "off",
  MEMWARDEN_PUBLIC_URL: PUBLIC,
  MEMWARDEN_TRUSTED_PROXIES: PROXY,
  MEMWARDEN_OIDC_JOIN_DOMAINS: "staff.example.com",
  ...provider.settings,
};
const server = useServer(variables);
const secondServer = () => createServices(server.services().database, readSettings(variables));

function newJar() {
  const cookies = new Map<string, string>();
  return {
    header: () => [...cookies].map((pair) => pair.join("=")).join("; "),
    keep(response: Response) {
      for (const cookie of response.headers.getSetCookie()) {
        const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
        cookies.set(name, value);
      }
      return response;
    },
  };
}

let addresses = 0;

/** A browser at an address of its own, behind a TLS proxy that rewrites Host. */
function newBrowser(address = `192.0.2.${++addresses}`) {
  const jar = newJar();
  const init = (body?: object, extra = {}) => ({
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: {
      host: "127.0.0.1:7420",
      "x-forwarded-for": `${address}, ${PROXY}`,
      cookie: jar.header(),
      ...(body && { origin: PUBLIC, "content-type": "application/json" }),
      ...extra,
    },
  });
  const send = async (path: string, body?: object, extra = {}) =>
    jar.keep(await server.fetch(path, init(body, extra)));
  return {
    init,
    send,
    signIn: (email: string, password = PASSWORD, extra = {}) =>
      send("/api/auth/sign-in/email", { email, password }, extra),
    person: async () => (await (await send("/api/trpc/team.workspace")).json()).result?.data.person,
  };
}

async function newMember(name: string) {
  const team = await server.newTeam();
  const { token } = await team.lead.trpc.members.invite({ role: "member" });
  const account = { name, email: `${name}@example.com`, password: PASSWORD };
  expect((await newBrowser().send("/api/trpc/onboarding.join", { token, account })).status).toBe(200);
  return { ...team, email: account.email };
}

/** Each is refused before any hashing, which keeps these tests quick, and counts as a wrong guess does. */
async function fail(times: number, browser: ReturnType<typeof newBrowser>, email: string, extra = {}) {
  const answers = Array.from({ length: times }, () => browser.signIn(email, "x".repeat(200), extra));
  return statusesOf(await Promise.all(answers)).map((status) => (status === 429 ? "throttled" : "failed"));
}

test("the first account needs the token that every server prints", async () => {
  const notice = await setupNotice(server.services(), "7420");
  expect(await setupNotice(await secondServer(), "7421")).toBe(notice);
  const token = notice.match(`${PUBLIC}/setup#token=(\\w{32})\n`)?.[1];
  const account = { name: "First", email: "first@example.com", password: PASSWORD };
  const setUp = (token?: string) =>
    newBrowser().send("/api/trpc/onboarding.setUp", { teamName: "Ours", account, token });

  expect(await (await setUp()).text()).toContain("needs the setup token");
  expect([(await setUp("0".repeat(32))).status, await server.db().user.count()]).toEqual([403, 0]);
  expect([(await setUp(token)).status, (await setUp(token)).status]).toEqual([200, 409]);
  expect(await setupNotice(server.services(), "7420")).toBe("");
});

test("a session is a 503 while the database is away, though the library hides the cause", async () => {
  const browser = newBrowser();
  await browser.signIn("first@example.com");
  const services = server.services();
  const away = () => Promise.reject(Object.assign(new Error("refused"), { code: "ECONNREFUSED" }));
  const db = server.db().$extends({ query: { $allOperations: away } }) as unknown as PrismaClient;
  const auth = createAuth(db, services.system.secret, services.site);
  const request = new Request(`${PUBLIC}/api/auth/get-session`, browser.init());
  const answer = await handleAuth({ ...services, auth, system: { ...services.system, db } }, request);
  expect(answer.status).toBe(503);
});

test("every door refuses an unknown Host, and names the setting", async () => {
  const { a } = await server.newTeam();
  const headers = { host: "rebound.example:7420", authorization: `Bearer ${a.key}` };
  const doors = [
    "v1/health",
    "v1/memories",
    "v1/openapi.json",
    "trpc/health",
    "mcp",
    "archive/restores",
    "auth/get-session",
  ];
  for (const door of doors) {
    const answer = await server.fetch(`/api/${door}`, { headers });
    expect([door, answer.status, await answer.json()]).toEqual([
      door,
      403,
      { code: "FORBIDDEN", message: expect.stringContaining("MEMWARDEN_ALLOWED_HOSTS") },
    ]);
  }
});

test("a cookie is secure, and counts only on a request from the server's own pages", async () => {
  const { email } = await newMember("ana");
  const browser = newBrowser();
  const cookies = (await browser.signIn(email)).headers.getSetCookie();
  expect(cookies).toHaveLength(2);
  for (const cookie of cookies)
    expect(cookie.split("; ")).toEqual(expect.arrayContaining(["Secure", "HttpOnly", "SameSite=Lax"]));

  const posts = [
    "trpc/agents.create",
    "archive/exports/portable",
    "auth/sign-in/email",
    "auth/oidc/start",
    "auth/change-password",
    "auth/sign-out",
  ];
  const origins = ["https://other.example", "https://wiki.example.com", "http://memory.example.com", "null"];
  for (const path of posts) {
    for (const origin of origins) {
      const answer = await browser.send(
        `/api/${path}`,
        { name: "a" },
        { origin, host: "memory.example.com" },
      );
      expect([path, origin, answer.status]).toEqual([path, origin, 403]);
    }
  }
  for (const link of [{ "sec-fetch-site": "same-site" }, { referer: "https://other.example/page" }])
    expect((await browser.send("/api/trpc/team.workspace", undefined, link)).status).toBe(403);
  for (const path of ["v1/memories", "v1/exports/portable"])
    expect((await browser.send(`/api/${path}`)).status).toBe(401);
  expect((await browser.send("/api/auth/verify-password", { password: PASSWORD })).status).toBe(404);
  expect((await browser.send("/api/trpc/agents.create", { name: "a" })).status).toBe(200);

  const plain = await browser.signIn(email, PASSWORD, { host: "192.0.2.200", origin: "http://192.0.2.200" });
  expect((await plain.json()).message).toContain(`Sign in at ${PUBLIC}`);
});

describe("throttling", () => {
  test("stops the sixth guess, in parallel and on another server too, until the time that it names", async () => {
    const { email } = await newMember("bo");
    const browser = newBrowser();
    expect((await browser.signIn(email, "a wrong password")).status).toBe(401);
    expect(await fail(6, browser, email.toUpperCase())).toEqual([
      ...Array(4).fill("failed"),
      "throttled",
      "throttled",
    ]);

    const request = new Request(
      `${PUBLIC}/api/auth/sign-in/email`,
      browser.init({ email, password: PASSWORD }),
    );
    const refusal = await handleAuth(await secondServer(), request);
    expect([refusal.status, (await refusal.json()).code]).toEqual([429, "TOO_MANY_REQUESTS"]);
    expect((await newBrowser().signIn(email)).status).toBe(200);
    server.advanceDays(Number(refusal.headers.get("retry-after")) / 86_400);
    expect((await browser.signIn(email)).status).toBe(200);
  });

  test("counts an address across accounts, real or not, whatever it writes in X-Forwarded-For", async () => {
    const from = (index: number) => ({
      "x-forwarded-for":
        index % 2 ? `203.0.113.${index}, 198.51.100.7` : `203.0.113.${index}, 198.51.100.7, ${PROXY}`,
    });
    const outcomes = [];
    for (let index = 0; index < 32; index++)
      outcomes.push(...(await fail(1, newBrowser(), `nobody${index}@example.com`, from(index))));
    expect(outcomes).toEqual([...Array(30).fill("failed"), "throttled", "throttled"]);
    expect((await server.dump()).filter((row) => /nobody\d|198\.51/.test(row))).toEqual([]);
  });

  test("lets no single address lock a person out, however long it tries", async () => {
    const { email } = await newMember("cy");
    const stranger = newBrowser();
    for (let round = 0; round < 6; round++) {
      server.advanceDays(5 * MINUTE);
      expect(await fail(6, stranger, email)).toEqual([...Array(5).fill("failed"), "throttled"]);
    }
    expect((await newBrowser().signIn(email)).status).toBe(200);
  });

  test("closes an account that many addresses guess at, but not to its own browser, nor after a reset", async () => {
    const { email } = await newMember("di");
    const own = newBrowser();
    await own.signIn(email);
    const guessFromAllSides = async () => {
      for (let index = 0; index < 4; index++) await fail(5, newBrowser(), email);
    };
    await guessFromAllSides();
    expect((await newBrowser().signIn(email)).status).toBe(429);
    expect((await own.signIn(email)).status).toBe(200);

    await resetPassword(server.services().system, {
      email,
      passwordHash: await hashPassword("another password"),
    });
    expect(await own.person()).toBeUndefined();
    expect((await newBrowser().signIn(email, "another password")).status).toBe(200);
    await guessFromAllSides();
    expect((await own.signIn(email, "another password")).status).toBe(429);
  });
});

describe("changing one's password", () => {
  const NEW = "a newer password";
  const change = (browser: ReturnType<typeof newBrowser>, body = {}, extra = {}) =>
    browser.send(
      "/api/auth/change-password",
      { currentPassword: PASSWORD, newPassword: NEW, ...body },
      extra,
    );

  test("keeps this browser signed in, signs out the others, and is audited", async () => {
    const { email } = await newMember("pia");
    const [here, elsewhere] = [newBrowser(), newBrowser()];
    await here.signIn(email);
    await elsewhere.signIn(email);
    const { id } = await here.person();

    expect((await change(here)).status).toBe(200);
    expect([(await here.person())?.id, await elsewhere.person()]).toEqual([id, undefined]);
    expect((await elsewhere.signIn(email)).status).toBe(401);
    expect((await elsewhere.signIn(email, NEW)).status).toBe(200);
    const where = { action: "member.password_changed", concernsId: id };
    expect(await server.db().auditEvent.count({ where })).toBe(1);
  });

  test("takes no token or key, no short password, and no sixth guess at the current one", async () => {
    const { email, lead, a } = await newMember("quin");
    for (const { key } of [lead, a])
      expect((await change(newBrowser(), {}, { authorization: `Bearer ${key}` })).status).toBe(401);

    const browser = newBrowser();
    await browser.signIn(email);
    expect((await change(browser, { newPassword: "short" })).status).toBe(400);
    for (let guess = 0; guess < 5; guess++)
      expect((await change(browser, { currentPassword: "a wrong password" })).status).toBe(403);
    expect((await change(browser)).status).toBe(429);
    expect((await newBrowser().signIn(email)).status).toBe(200);
  });
});

describe("OIDC", () => {
  const verified = (sub: string, email = `${sub}@example.com`): Claims => ({
    sub,
    email,
    email_verified: true,
    name: sub,
  });

  /** Goes to the provider, and stops short of the way back. */
  async function visitProvider(person: Claims | undefined, start = {}, browser = newBrowser()) {
    provider.state.person = person;
    const jar = newJar();
    let { url } = await (await browser.send("/api/auth/oidc/start", start)).json();
    while (url.startsWith(provider.issuer)) {
      const answer = jar.keep(await fetch(url, { redirect: "manual", headers: { cookie: jar.header() } }));
      url = new URL(answer.headers.get("location") ?? "about:blank", url).href;
    }
    return { browser, callback: url.slice(PUBLIC.length) as string };
  }

  async function comeBack({ browser, callback }: Awaited<ReturnType<typeof visitProvider>>) {
    const answer = await browser.send(callback, undefined, { "sec-fetch-site": "cross-site" });
    return { at: answer.headers.get("location"), person: await browser.person() };
  }

  const signIn = async (person: Claims | undefined, start = {}, browser = newBrowser()) =>
    comeBack(await visitProvider(person, start, browser));
  const refused = (problem: string) => ({ at: `/?signIn=${problem}`, person: undefined });

  /** It has signed in with the password, and out again. */
  async function browserOf(email: string) {
    const browser = newBrowser();
    await browser.signIn(email);
    await browser.send("/api/auth/sign-out", {});
    expect(await browser.person()).toBeUndefined();
    return browser;
  }

  test("leads nobody into an account whose address was only typed, unless they know its password", async () => {
    const [{ email, lead }, other] = [await newMember("lou"), await newMember("max")];
    const { token: invitation } = await lead.trpc.members.invite({ role: "lead" });
    expect(await signIn(verified("lou"))).toEqual(refused("password_first"));
    expect(await signIn(verified("lou"), { invitation })).toEqual(refused("password_first"));
    expect(await signIn(verified("lou"), {}, await browserOf(other.email))).toEqual(
      refused("password_first"),
    );
    expect(await signIn(verified("lou"), {}, await browserOf(email))).toMatchObject({
      person: { name: "lou" },
    });
    expect(await signIn(verified("first"))).toMatchObject({ person: { name: "First" } });
  });

  test("finds a member by their verified email once, and from then on by the provider's id", async () => {
    const { email, teamId } = await newMember("ed");
    expect(await signIn({ ...verified("ed"), email_verified: false })).toEqual(refused("unverified"));
    expect(await signIn({ sub: "ed", email })).toEqual(refused("unverified"));
    expect(
      await signIn(
        verified("ed", "Ed@Example.com"),
        { returnTo: "/review?kind=rule" },
        await browserOf(email),
      ),
    ).toMatchObject({
      at: "/review?kind=rule",
      person: { name: "ed" },
    });
    expect(await signIn(verified("ed", "renamed@example.com"))).toMatchObject({ person: { name: "ed" } });
    expect(await signIn(verified("successor", email))).toEqual(refused("other_identity"));
    expect(await server.db().auditEvent.count({ where: { teamId, action: "member.provider_linked" } })).toBe(
      1,
    );
    expect((await newBrowser().signIn(email)).status).toBe(200);
  });

  test("lets a stranger in only by an invitation, once, and not after their removal", async () => {
    const { lead } = await server.newTeam();
    expect(await signIn(verified("fay"))).toEqual(refused("not_invited"));
    expect(await server.db().user.count({ where: { name: "fay" } })).toBe(0);

    const { token: invitation } = await lead.trpc.members.invite({ role: "viewer" });
    const { person } = await signIn(verified("fay"), { invitation });
    expect(person).toMatchObject({ name: "fay", role: "viewer" });
    expect(await signIn(verified("gil"), { invitation })).toEqual(refused("invitation_gone"));
    await lead.trpc.members.setRole({ userId: person.id, role: null });
    expect(await signIn(verified("fay"))).toEqual(refused("not_invited"));
  });

  test("lets the domains of the setting join the first team, until they are removed", async () => {
    const hal = verified("hal", "hal@staff.example.com");
    expect(await signIn(verified("ivy", "ivy@notstaff.example.com"))).toEqual(refused("not_invited"));
    const { person } = await signIn(hal);
    const where = { userId: person.id };
    expect(await server.db().membership.findMany({ where, include: { team: true } })).toMatchObject([
      { role: "member", team: { name: "Ours" } },
    ]);
    await server.db().membership.deleteMany({ where });
    expect(await signIn(hal)).toEqual(refused("not_invited"));
  });

  test("takes an email of which the provider says nothing only when told to", async () => {
    const { email } = await newMember("jo");
    const services = server.services();
    const { oidc } = services;
    services.oidc = createOidcProvider(readSettings({ ...variables, MEMWARDEN_OIDC_TRUST_EMAIL: "true" }));
    expect(await signIn({ sub: "jo", email, email_verified: false })).toEqual(refused("unverified"));
    expect(await signIn({ sub: "jo", email }, {}, await browserOf(email))).toMatchObject({
      person: { name: "jo" },
    });
    services.oidc = oidc;
  });

  test("takes an answer only in the browser that asked, in time, and leads to no other site", async () => {
    await signIn(verified("kit"), {}, await browserOf((await newMember("kit")).email));
    const [mine, theirs] = [await visitProvider(verified("kit")), await visitProvider(verified("kit"))];
    expect(await comeBack({ ...theirs, browser: newBrowser() })).toEqual(refused("expired"));
    expect(await comeBack({ ...theirs, browser: mine.browser })).toEqual(refused("expired"));
    server.advanceDays(11 * MINUTE);
    expect(await comeBack(mine)).toEqual(refused("expired"));
    for (const returnTo of [
      "//other.example",
      "/\\other.example",
      "/\t/other.example",
      "https://other.example",
    ])
      expect((await signIn(verified("kit"), { returnTo })).at).toBe("/");
  });

  test("says when the person cancels, the code is wrong, or the provider is down", async () => {
    expect(await signIn(undefined)).toEqual(refused("denied"));
    const { browser, callback } = await visitProvider(verified("kit"));
    expect(await comeBack({ browser, callback: callback.replace("code=", "code=x") })).toEqual(
      refused("provider_failed"),
    );

    provider.state.isDown = true;
    const answer = await browser.send("/api/auth/oidc/start", {});
    provider.state.isDown = false;
    expect([answer.status, (await answer.json()).message]).toEqual([
      503,
      expect.stringContaining("MEMWARDEN_OIDC_ISSUER"),
    ]);
  });
});
