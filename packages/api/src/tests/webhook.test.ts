import { createHmac } from "node:crypto";
import { sendDueDigests } from "@memwarden/engine";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { createCourier } from "../services/courier";
import { readSettings } from "../services/settings";
import { useServer } from "../testing/harness";
import { listen } from "../testing/listen";
import { PRIVATE } from "../testing/shorthand";

const server = useServer({
  MEMWARDEN_WEBHOOK_ALLOW_PRIVATE: "true",
  MEMWARDEN_PUBLIC_URL: "https://memory.example.com",
});
const PATH = "/services/T01/B02/unguessable-token";
const FACTS = [
  "The warehouse opens at seven.",
  "Invoices are numbered by year.",
  "Parcels ship from Leeds.",
] as const;

let receiver: Awaited<ReturnType<typeof listen>>;
let received: { headers: Headers; body: string; text: string }[];
let answer: () => Response | Promise<Response>;
let url: string;

beforeEach(async () => {
  received = [];
  answer = () => new Response("ok");
  receiver = await listen(async (request) => {
    const body = await request.text();
    received.push({ headers: request.headers, body, text: JSON.parse(body).text });
    return answer();
  });
  url = receiver.url + PATH;
});
afterEach(async () => {
  await server.db().webhook.deleteMany();
  receiver.close();
});

async function teamWithWebhook() {
  const team = await server.newTeam();
  const { secret } = await team.lead.trpc.webhook.set({ url, digestMinutes: 10 });
  return { ...team, webhook: team.lead.trpc.webhook, secret: secret ?? "" };
}

/** Lets some minutes pass, and answers how many messages have arrived in all. */
async function after(minutes: number): Promise<number> {
  server.advanceDays(minutes / 1_440);
  await sendDueDigests(server.services().system);
  return received.length;
}

function isSignedWith(secret: string): boolean {
  const { headers, body } = received.at(-1) ?? expect.unreachable();
  const signature = createHmac("sha256", Buffer.from(secret.replace("whsec_", ""), "base64"))
    .update(`${headers.get("webhook-id")}.${headers.get("webhook-timestamp")}.${body}`)
    .digest("base64");
  return headers.get("webhook-signature") === `v1,${signature}`;
}

describe("setting the webhook", () => {
  it("is for the team's leads alone", async () => {
    const { a, newPerson } = await teamWithWebhook();
    for (const { trpc } of [a, await newPerson("member"), await newPerson("viewer")]) {
      const { get, set, test, rotateSecret, remove } = trpc.webhook;
      for (const call of [
        () => get(),
        () => set({ url }),
        () => test(),
        () => rotateSecret(),
        () => remove(),
      ])
        await expect(call()).rejects.toMatchObject({ code: "FORBIDDEN" });
    }
    expect(await (await server.newTeam()).lead.trpc.webhook.get()).toBeNull();
    expect(received).toEqual([]);
  });

  it("shows the secret once, and keeps it and the address out of everything else", async () => {
    const { webhook, secret } = await teamWithWebhook();
    expect(await webhook.set({ digestMinutes: 5 })).toMatchObject({ secret: null, digestMinutes: 5 });
    expect(await webhook.set({ url })).toMatchObject({ secret: null, digestMinutes: 5 });
    expect(await webhook.get()).toMatchObject({ address: `${receiver.url}/…oken` });
    expect(await webhook.get()).not.toHaveProperty("secret");
    await webhook.remove();

    const rows = (await server.dump()).join("\n");
    for (const action of ["webhook.set", "webhook.removed"]) expect(rows).toContain(action);
    for (const hidden of [secret, PATH, receiver.url]) expect(rows).not.toContain(hidden);
    await expect(webhook.test()).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  it("signs a test, with the new secret once it is rotated", async () => {
    const { webhook, secret } = await teamWithWebhook();
    expect(await webhook.test()).toEqual({ error: null });
    expect(isSignedWith(secret)).toBe(true);
    const rotated = await webhook.rotateSecret();
    await webhook.test();
    expect([isSignedWith(secret), isSignedWith(rotated.secret)]).toEqual([false, true]);
  });

  it("refuses what is no web address, and an interval of nothing", async () => {
    const { webhook } = await teamWithWebhook();
    for (const input of [{ url: url.replace("http", "ftp") }, { url: "hooks" }, { digestMinutes: 0 }])
      await expect(webhook.set(input)).rejects.toMatchObject({ code: "BAD_REQUEST" });
  });

  it("is closed to a demo team", async () => {
    const { a, webhook, teamId } = await teamWithWebhook();
    await a.write(FACTS[0]);
    await server.db().team.update({ where: { id: teamId }, data: { isDemo: true } });
    expect(await after(0)).toBe(0);
    await expect(webhook.set({ url })).rejects.toThrow("demo team");
  });
});

describe("digests", () => {
  it("announce each proposal once, and at most once an interval", async () => {
    const { a, b, webhook, secret } = await teamWithWebhook();
    expect(await after(0)).toBe(0);
    await a.write(FACTS[0]);
    expect(await after(0)).toBe(1);
    expect(isSignedWith(secret)).toBe(true);
    await b.write(FACTS[1]);
    await b.write(FACTS[2]);
    expect([await after(9), await after(2), await after(60)]).toEqual([1, 2, 2]);

    const text = received[1]?.text;
    expect(text).toMatch(/3 proposals waiting.*2 new.*11 minutes/);
    expect(text).toContain("By store: `team` 3\nBy agent: `b` 2, `a` 1");
    expect(text).toContain(FACTS[1]);
    expect(text).not.toContain(FACTS[0]);
    expect(text).toContain("<https://memory.example.com/review|");
    expect(await webhook.get()).toMatchObject({ deliveredAt: expect.any(String), error: null });
  });

  it("follow a changed interval, and start afresh at a new address", async () => {
    const { a, webhook } = await teamWithWebhook();
    await a.write(FACTS[0]);
    await after(0);
    await a.write(FACTS[1]);
    await webhook.set({ digestMinutes: 1 });
    expect(await after(2)).toBe(2);
    await webhook.set({ url: `${url}-2` });
    expect(await after(0)).toBe(3);
  });

  it("are sent by one of several servers", async () => {
    const { a } = await teamWithWebhook();
    await a.write(FACTS[0]);
    await Promise.all([after(0), after(0), after(0)]);
    expect(received).toHaveLength(1);
  });

  it("count, but never quote, what is private or about a person", async () => {
    const { a } = await teamWithWebhook();
    await a.write("Always answer in a formal tone.", { ...PRIVATE, kind: "rule" });
    await a.write("Mira is allergic to walnuts.", { store: "team", subject: "mira" });
    await after(0);
    expect(received[0]?.text).toMatch(/2 proposals.*private stores 1/s);
    expect(received[0]?.body).not.toMatch(/formal|walnuts|mira/i);
  });

  it("clip memory text, and let it neither mention, link nor format", async () => {
    const { a } = await teamWithWebhook();
    await a.write(
      `The banner says <!channel> @here \`*loud*\`\n<https://shop.example|pay> ${"and more ".repeat(30)}END`,
    );
    await after(0);
    const line = received[0]?.text.split("\n").find((one) => one.startsWith("•"));
    expect(line).toMatch(/^• `The banner says &lt;!channel&gt; [^`<>@]+…`$/);
    expect(line).not.toMatch(/:\/\/|shop\.example|END/);
  });

  it("are tried again under one id, after ever longer pauses", async () => {
    const { a, webhook } = await teamWithWebhook();
    await a.write(FACTS[0]);
    answer = () => new Response("the receiver's own words", { status: 500 });
    expect([await after(0), await after(0), await after(0.6), await after(0.6)]).toEqual([1, 1, 2, 2]);
    expect(await webhook.get()).toMatchObject({
      error: "The receiver answered 500.",
      failures: 2,
      deliveredAt: null,
    });
    answer = () => new Response(null, { status: 204 });
    expect(await after(0.6)).toBe(3);
    expect(new Set(received.map(({ headers }) => headers.get("webhook-id"))).size).toBe(1);
    expect(await webhook.get()).toMatchObject({ error: null, failures: 0, retryAt: null });
  });

  it.each([
    ["seconds", () => "1200"],
    ["a date", () => new Date(Date.now() + 1_200_000).toUTCString()],
  ])("honour Retry-After in %s", async (_, retryAfter) => {
    const { a } = await teamWithWebhook();
    await a.write(FACTS[0]);
    answer = () => new Response(null, { status: 429, headers: { "retry-after": retryAfter() } });
    expect([await after(0), await after(15), await after(6)]).toEqual([1, 1, 2]);
  });

  it("are given up once the proposals are decided", async () => {
    const { a, lead, webhook } = await teamWithWebhook();
    const { proposalId } = await a.write(FACTS[0]);
    answer = () => new Response(null, { status: 503 });
    await after(0);
    await lead.post(`/proposals/${proposalId}/approve`);
    expect(await after(5)).toBe(1);
    expect(await webhook.get()).toMatchObject({ retryAt: null });
  });
});

describe("the courier", () => {
  const [strict, lenient] = [readSettings({}), readSettings({ MEMWARDEN_WEBHOOK_ALLOW_PRIVATE: "1" })];
  const to = (url: string) => ({ url, secret: "whsec_c2VjcmV0", id: "msg_1", body: "{}" });
  const refused = { error: expect.stringContaining("MEMWARDEN_WEBHOOK_ALLOW_PRIVATE") };
  /** The listener under a name, which only `resolve` knows. */
  const named = () => url.replace("127.0.0.1", "receiver.test");
  const resolve = async () => [{ address: "127.0.0.1", family: 4 }];

  it("refuses a private address by default, when it is set and when it is used", async () => {
    const { system } = server.services();
    const { webhook } = await teamWithWebhook();
    const { courier } = system;
    system.courier = createCourier(strict, { resolve });
    try {
      for (const address of [url, named()])
        await expect(webhook.set({ url: address })).rejects.toThrow("private or local");
      expect(await webhook.test()).toEqual(refused);
    } finally {
      system.courier = courier;
    }
    expect(received).toEqual([]);
  });

  it("checks what a name resolves to as it connects", async () => {
    expect(await createCourier(strict, { resolve }).send(to(named()))).toEqual(refused);
    expect(received).toEqual([]);
    expect(await createCourier(lenient, { resolve }).send(to(named()))).toEqual({ error: null });
  });

  it("follows no redirect", async () => {
    answer = () => new Response(null, { status: 307, headers: { location: `${receiver.url}/elsewhere` } });
    expect((await createCourier(lenient).send(to(url))).error).toContain("Redirects are not followed");
    expect(received).toHaveLength(1);
  });

  it("gives up on a receiver that never answers", async () => {
    answer = () => new Promise(() => {});
    const outcome = await createCourier(lenient, { timeoutMs: 100 }).send(to(url));
    expect(outcome).toEqual({ error: "The receiver did not answer in time." });
  });

  it("keeps the address out of its errors", async () => {
    const failing = () => Promise.reject(Object.assign(new Error("receiver.test"), { code: "EAI_AGAIN" }));
    const outcome = await createCourier(lenient, { resolve: failing }).send(to(named()));
    expect(outcome).toEqual({ error: "The connection failed (EAI_AGAIN)." });
  });
});
