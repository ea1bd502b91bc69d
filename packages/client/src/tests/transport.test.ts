import { inspect } from "node:util";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Memwarden } from "../index";
import { answer, mockServer } from "../testing/mock-server";

const failure = { code: "SERVICE_UNAVAILABLE", message: "Try again shortly." };
const fact = { text: "Billing uses Postgres" };

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe("retries", () => {
  it("keeps one idempotency key across a call's attempts, and takes a new one for the next call", async () => {
    const { url, received } = await mockServer((response, _, attempt) => {
      if (attempt === 1) response.destroy();
      else if (attempt === 2) response.writeHead(502).end("<h1>Bad gateway</h1>");
      else answer(response, 200, { outcome: "stored" });
    });
    const client = new Memwarden({ url });
    expect(await client.remember(fact)).toEqual({ outcome: "stored" });
    await client.remember(fact);
    const [first, ...rest] = received.map(({ request }) => request.headers["idempotency-key"]);
    expect(rest.map((key) => key === first)).toEqual([true, true, false]);
  });

  it.each([
    [503, 3],
    [429, 3],
    [400, 1],
    [401, 1],
    [409, 1],
  ])("gives up on %i after %i attempts, with the server's words", async (status, attempts) => {
    const { url, received } = await mockServer((response) => answer(response, status, failure));
    await expect(new Memwarden({ url }).remember(fact)).rejects.toMatchObject({ ...failure, status });
    expect(received).toHaveLength(attempts);
  });

  it("waits out Retry-After", async () => {
    vi.useFakeTimers();
    const fetch = vi.fn(async () => Response.json({ ok: true }));
    fetch.mockResolvedValueOnce(Response.json(failure, { status: 429, headers: { "Retry-After": "60" } }));
    const call = new Memwarden({ fetch }).health();
    await vi.advanceTimersByTimeAsync(59_999);
    expect(fetch).toHaveBeenCalledTimes(1);
    await vi.advanceTimersByTimeAsync(1);
    expect(await call).toEqual({ ok: true });
  });

  it("hands a wait longer than the timeout to the caller", async () => {
    const { url, received } = await mockServer((response) =>
      answer(response, 429, failure, { "Retry-After": "600" }),
    );
    await expect(new Memwarden({ url }).me()).rejects.toMatchObject({ status: 429, retryAfterMs: 600_000 });
    expect(received).toHaveLength(1);
  });

  it("never repeats a call that answers with a secret", async () => {
    const { url, received } = await mockServer((response) => response.destroy());
    const client = new Memwarden({ url });
    await expect(client.createAgent({ name: "a" })).rejects.toMatchObject({ code: "UNREACHABLE" });
    await expect(client.createKey("agt_1")).rejects.toMatchObject({ code: "UNREACHABLE", status: undefined });
    expect(received).toHaveLength(2);
  });

  it.each(["headers", "body"])("times out when the %s never come", async (part) => {
    const { url } = await mockServer((response) => part === "body" && response.writeHead(200).write("{"));
    const send = vi.fn(fetch);
    const call = new Memwarden({ url, timeoutMs: 100, retries: 1, fetch: send }).remember(fact);
    await expect(call).rejects.toMatchObject({ code: "TIMEOUT", status: undefined });
    expect(send).toHaveBeenCalledTimes(2);
  });

  it("stops between attempts when the caller aborts", async () => {
    vi.useFakeTimers();
    const stop = new AbortController();
    const fetch = vi.fn(async () => Response.json(failure, { status: 503 }));
    const call = new Memwarden({ fetch }).remember(fact, { signal: stop.signal });
    await vi.advanceTimersByTimeAsync(1);
    stop.abort();
    await expect(call).rejects.toMatchObject({ code: "ABORTED" });
    expect(fetch).toHaveBeenCalledTimes(1);
  });
});

describe("mistakes", () => {
  it.each([
    [200, {}, /answered 200 with something other than Memwarden's JSON/],
    [404, {}, /answered 404/],
    [301, { Location: "/login" }, /redirects to \/login/],
  ])("explains a %i that is not JSON", async (status, headers, message) => {
    const { url, received } = await mockServer((response) =>
      response.writeHead(status, headers).end("<html>"),
    );
    const expected = { code: "BAD_RESPONSE", status, message: expect.stringMatching(message) };
    await expect(new Memwarden({ url }).remember(fact)).rejects.toMatchObject(expected);
    expect(received).toHaveLength(1);
  });

  it.each([".", "..", "", "\ud800"])("refuses the session id %j before sending", async (id) => {
    const fetch = vi.fn();
    await expect(new Memwarden({ fetch }).endSession(id)).rejects.toThrow(/cannot be an id in \/sessions/);
    expect(fetch).not.toHaveBeenCalled();
  });

  it("refuses bad settings, and never shows the key", () => {
    expect(() => new Memwarden({ url: "localhost:7420" })).toThrow(/must begin with http/);
    expect(() => new Memwarden({ timeoutMs: 0 })).toThrow(/timeoutMs/);
    expect(() => new Memwarden({ key: "hush\nhush" })).toThrow(/^The key holds a space or a stray character/);
    expect(inspect(new Memwarden({ key: "hush" }), { depth: null, showHidden: true })).not.toContain("hush");
  });
});

it("takes the URL and the key from the environment", async () => {
  const { url, received } = await mockServer((response) => answer(response, 200, {}));
  vi.stubEnv("MEMWARDEN_URL", `${url}/api/v1/`);
  vi.stubEnv("MEMWARDEN_KEY", "a-key\n");
  await new Memwarden().listMemories({ subject: "a&b=c", kind: undefined });
  expect(received[0]?.request).toMatchObject({
    url: "/api/v1/memories?subject=a%26b%3Dc",
    headers: { authorization: "Bearer a-key" },
  });
});
