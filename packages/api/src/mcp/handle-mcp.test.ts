import { expect, test } from "vitest";
import { useServer } from "../testing/harness";

const LIMIT = 12;
const server = useServer({
  MEMWARDEN_RATE_LIMIT: String(LIMIT),
  MEMWARDEN_PUBLIC_URL: "https://memory.example.com",
});

function recall(sent: unknown = { query: "tabs" }, id = 1) {
  return { jsonrpc: "2.0", id, method: "tools/call", params: { name: "recall", arguments: sent } };
}

/** In process: the hosts that these tests name are only header values. */
async function post(key: string | undefined, headers = {}, body: unknown = recall()) {
  const response = await server.fetch("/api/mcp", {
    method: "POST",
    headers: {
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      ...(key && { authorization: `Bearer ${key}` }),
      ...headers,
    },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, text: await response.text() };
}

test("only an agent key is let in", async () => {
  const { lead, a } = await server.newTeam();
  const missing = await post(undefined);
  expect([missing.status, missing.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
  expect((await post(`${a.key}x`)).status).toBe(401);
  expect((await post(lead.key)).status).toBe(403);
  expect((await post(a.key)).status).toBe(200);
});

test("a foreign Origin is refused, even with a key and a Host to match", async () => {
  const { a } = await server.newTeam();
  for (const [origin, host, status] of [
    ["https://other.example", "127.0.0.1:7420", 403],
    ["http://other.example:7420", "other.example:7420", 403],
    ["http://localhost.other.example:7420", "localhost.other.example:7420", 403],
    ["http://localhost:3000", "localhost:7420", 403],
    ["null", "localhost:7420", 403],
    ["http://localhost:7420", "127.0.0.1:7420", 200],
    ["http://[::1]:7420", "[::1]:7420", 200],
    ["https://memory.example.com", "127.0.0.1:7420", 200],
  ]) {
    expect([origin, (await post(a.key, { origin, host })).status]).toEqual([origin, status]);
  }
});

test("a call counts once against the rate limit", async () => {
  const { a } = await server.newTeam();
  for (let call = 0; call < LIMIT; call++) expect((await post(a.key)).text).toContain("Nothing relevant");
  const over = await post(a.key);
  expect([over.status, over.headers.has("retry-after")]).toEqual([429, true]);
});

test("a batch does not get round the rate limit", async () => {
  const { a } = await server.newTeam();
  const calls = Array.from({ length: LIMIT + 1 }, (_, id) => recall(undefined, id));
  expect((await post(a.key, {}, calls)).text).toContain(`may make ${LIMIT} requests a minute`);
});

test("a bad request gets a clear answer", async () => {
  const { a } = await server.newTeam();
  expect(await post(a.key, {}, "{oops")).toMatchObject({
    status: 400,
    text: expect.stringContaining("-32700"),
  });
  expect((await post(a.key, {}, " ".repeat(17 * 2 ** 20))).status).toBe(413);
  expect((await post(a.key, { "X-Memwarden-Subject": "" })).status).toBe(400);
  expect((await post(a.key, {}, recall({ query: "a\0b" }))).text).toContain("NUL");
  expect((await post(a.key, {}, recall({ query: "a", limit: "many" }))).text).toContain("at limit");
  expect((await server.fetch("/api/mcp", { headers: { authorization: `Bearer ${a.key}` } })).status).toBe(
    405,
  );
});

test("a subject may be sent as UTF-8", async () => {
  const { a } = await server.newTeam();
  await a.write("Prefers tabs", { kind: "preference", subject: "张三" });
  const subject = Buffer.from("张三").toString("latin1");
  expect((await post(a.key, { "X-Memwarden-Subject": subject })).text).toContain("Prefers tabs");
});
