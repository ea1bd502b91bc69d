import { describe, expect, test } from "vitest";
import { useServer } from "../testing/harness";
import { idsOf } from "../testing/shorthand";

const server = useServer();
const FACT = "Deploys run on Tuesdays";
const [string, number, array] = [expect.any(String), expect.any(Number), expect.any(Array)];
const turns = [{ role: "user", text: FACT }];

const AGENT_ROUTES = [
  "POST /recall",
  "POST /brief",
  "POST /verify",
  "POST /sessions/{id}/turns",
  "PUT /sessions/{id}/state",
  "GET /sessions/{id}/state",
  "POST /sessions/{id}/end",
  "GET /sessions/{id}/context",
  "POST /sessions/{id}/flush",
  "POST /memories/{id}/reports",
  "POST /log",
  "GET /log",
  "GET /files",
  "GET /files/stores",
  "POST /files/read",
  "POST /files/write",
  "POST /files/move",
  "POST /files/remove",
];
const PERSON_ROUTES = [
  "GET /doctor",
  "POST /doctor/repairs",
  "POST /agents",
  "GET /agents",
  "POST /agents/{id}/keys",
  "GET /keys/{id}/verification",
  "POST /sessions/{id}/handover",
  "GET /proposals",
  "POST /proposals/{id}/approve",
  "POST /proposals/{id}/reject",
  "POST /documents/{id}/approve",
  "POST /documents/{id}/reject",
  "GET /traces/{id}",
  "POST /traces/{id}/replay",
  "GET /memories/{id}/exposure",
  "POST /memories/{id}/quarantine",
  "POST /memories/{id}/revert",
  "POST /containments/{id}/undo",
  "POST /dreams",
  "POST /restores",
  "POST /dreams/{id}/undo",
  "POST /imports/{id}/approve",
];
const KEYED_ROUTES = [
  ...AGENT_ROUTES,
  ...PERSON_ROUTES,
  "GET /status",
  "POST /memories",
  "POST /memories/batch",
  "POST /documents",
  "GET /documents",
  "GET /domains",
  "POST /reveals",
  "GET /allowed-values",
  "POST /allowed-values",
  "POST /allowed-values/{id}/remove",
  "GET /consent-policy",
  "PUT /consent-policy",
  "POST /erasures",
  "GET /erasures",
  "POST /skills",
  "GET /skills",
  "GET /skills/{id}",
  "POST /exports/tools",
  "POST /permanent",
  "GET /documents/{id}",
  "POST /documents/{id}/remove",
  "POST /imports",
  "POST /imports/preview",
  "GET /imports/{id}",
  "POST /imports/{id}/batches",
  "POST /imports/{id}/undo",
  "GET /exports/portable",
  "GET /anchors",
  "POST /checks",
  "GET /memories",
  "GET /memories/{id}",
  "POST /memories/{id}/archive",
  "POST /keys/{id}/revoke",
  "GET /me",
];

function call(client: ReturnType<typeof server.as>, route: string) {
  const [method = "", path = ""] = route.replace("{id}", "x").split(" ");
  const body = { name: "x", query: "x", turns, state: {}, text: "x", versionId: "x" };
  const agentId = path.startsWith("/imports") ? undefined : "x";
  const verdict = path.endsWith("/reports") ? "wrong" : undefined;
  const file = { path: "x", paths: [], content: "x", from: "x", to: "y" };
  const input = path.startsWith("/files") ? file : { ...body, agentId, verdict };
  return client.send(method, path, method === "GET" ? undefined : input);
}

describe("the contract", () => {
  test("health needs no key", async () => {
    expect(await (await server.fetch("/api/v1/health")).json()).toEqual({
      ok: true,
      database: process.env.TEST_DATABASE_URL ? "server" : "embedded",
      embeddings: { state: string, pending: 0 },
    });
  });

  test("each route answers in its published shape", async () => {
    const { a, lead } = await server.newTeam();
    expect(await lead.post("/agents", { name: "c" })).toEqual({ id: string, key: string, keyId: string });
    const written = await a.write(FACT, { kind: null });
    const { id, proposalId } = written;
    expect(written).toEqual({
      outcome: "pending",
      id: string,
      proposalId: string,
      reasons: [{ code: string, message: string }],
    });
    expect(await a.post("/memories/batch", { items: [] })).toEqual({ items: [] });
    expect(await lead.get("/proposals")).toMatchObject({
      items: [{ id: proposalId, memoryId: id, text: FACT }],
      nextCursor: null,
    });
    await lead.post(`/proposals/${proposalId}/approve`, { reason: "True" });

    const memory = {
      id,
      text: FACT,
      kind: "fact",
      status: "active",
      confidence: 0.98,
      strength: number,
      flags: [],
    };
    expect(await a.get("/memories")).toMatchObject({ items: [memory], nextCursor: null });
    expect(await a.get(`/memories/${id}`)).toMatchObject({
      ...memory,
      createdAt: expect.stringMatching(/^\d{4}-.+Z$/),
    });
    const recalled = await a.recall("deploys", {
      now: "2026-03-14T09:30:00+08:00",
      timeZone: "Asia/Shanghai",
    });
    expect(recalled).toMatchObject({
      traceId: string,
      text: string,
      items: [{ id, text: FACT, score: number, flags: [] }],
    });
    expect(await lead.get(`/traces/${recalled.traceId}`)).toMatchObject({
      query: "deploys",
      agentId: a.id,
      items: [{ id, text: FACT, score: number, parts: { keyword: number } }],
      dropped: array,
    });
    expect(await a.post("/brief")).toEqual({ traceId: string, text: string, items: array });
    expect(await a.put("/sessions/s/state", { state: { goal: "Ship" } })).toEqual({
      state: { goal: "Ship" },
    });
    expect(await a.post("/sessions/s/end")).toEqual(await a.post("/sessions/s/end", { summary: "Done" }));
  });

  test.each(["/memories", "/proposals"])(
    "a cursor walks %s once, whatever arrives meanwhile",
    async (path) => {
      const { a, lead } = await server.newTeam();
      for (let n = 0; n < 4; n++) await a.write(`Queue ${n} drains nightly`);
      const all = idsOf(await lead.get(path));
      const first = await lead.get(`${path}?limit=2`);
      await a.write(FACT);
      const second = await lead.get(`${path}?limit=2&cursor=${first.nextCursor}`);

      expect([...idsOf(first), ...idsOf(second)]).toEqual(all);
      expect(second.nextCursor).toBeNull();
    },
  );

  test("a batch takes 1,000 items", async () => {
    const { a } = await server.newTeam();
    const items = Array.from({ length: 1_000 }, (_, n) => ({ text: `Queue ${n} drains nightly` }));
    expect(new Set(idsOf(await a.post("/memories/batch", { items }))).size).toBe(1_000);
  });

  test("the OpenAPI document lists every route", async () => {
    const { paths, servers } = await (await server.fetch("/api/v1/openapi.json")).json();
    const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    expect(routes.sort()).toEqual([...KEYED_ROUTES, "GET /health"].sort());
    expect(servers).toEqual([{ url: "/api/v1" }]);
    expect(paths["/memories"].post.requestBody.content["application/json"].schema.required).toEqual(["text"]);
  });

  test("each route refuses an unknown key, and the wrong kind of key", async () => {
    const { a, lead } = await server.newTeam();
    for (const route of KEYED_ROUTES) {
      for (const key of ["", "mwk_wrong"]) {
        expect(await call(server.as(key), route), route).toEqual({
          status: 401,
          body: { code: "UNAUTHORIZED", message: string },
        });
      }
    }
    for (const route of AGENT_ROUTES) expect((await call(lead, route)).status, route).toBe(403);
    for (const route of PERSON_ROUTES) expect((await call(a, route)).status, route).toBe(403);
  });
});

describe("bad input gets a 4xx that names the cause, and changes nothing", () => {
  const memory = (fields: object) => JSON.stringify({ text: FACT, sessionId: "s", ...fields });
  const nested = (depth: number) => `{"text":"x","a":${"[".repeat(depth)}${"]".repeat(depth)}}`;
  const batch = (...items: object[]) => JSON.stringify({ items });

  test.each<[string, string, string | Uint8Array<ArrayBuffer>, number, RegExp]>([
    ["malformed JSON", "/memories", '{"text": "x', 400, /not valid JSON/],
    ["an array for a body", "/memories", "[]", 400, /JSON object/],
    ["broken UTF-8", "/memories", new Uint8Array([0x22, 0xff, 0x22]), 400, /UTF-8/],
    ["no text", "/memories", "{}", 400, /"text" is required/],
    ["blank text", "/memories", memory({ text: " \n" }), 400, /empty/],
    ["NUL", "/memories", memory({ text: "中\0文" }), 400, /"text".*NUL/],
    [
      "NUL in a turn",
      "/sessions/s/turns",
      JSON.stringify({ turns: [{ role: "user", text: "\0" }] }),
      400,
      /NUL/,
    ],
    ["NUL in a path", "/sessions/%00/turns", '{"turns":[]}', 400, /NUL/],
    ["a broken escape", "/sessions/%E4/turns", '{"turns":[]}', 400, /escape/],
    ["a lone surrogate", "/recall", JSON.stringify({ query: "a\ud800" }), 400, /surrogate/],
    ["a 100 KB memory", "/memories", memory({ text: "word ".repeat(20_000) }), 413, /at most/],
    ["a 17 MB body", "/memories", " ".repeat(17 * 2 ** 20), 413, /MB/],
    ["nesting", "/memories", nested(50), 413, /nested/],
    ["nesting beyond the stack", "/memories", nested(100_000), 413, /nested/],
    ["a day that does not exist", "/memories", memory({ expiresAt: "2026-02-30" }), 400, /expiresAt/],
    ["a date in words", "/recall", '{"query":"x","asOf":"yesterday"}', 400, /asOf.*ISO/],
    ["year zero", "/memories", memory({ observedAt: "0000-01-01" }), 400, /observedAt/],
    ["a future observation", "/memories", memory({ observedAt: "2999-01-01" }), 400, /future/],
    ["an unknown time zone", "/recall", '{"query":"x","timeZone":"Mars"}', 400, /timeZone/],
    ["confidence over 1", "/memories", memory({ confidence: 2 }), 400, /confidence/],
    ["an unknown kind", "/memories", memory({ kind: "constructor" }), 400, /no kind/],
    ["an unknown store", "/memories", memory({ store: "nowhere" }), 404, /No store/],
    ["an unknown source", "/memories", memory({ dependsOn: ["mem_x"] }), 404, /dependsOn/],
    [
      "one bad item in a batch",
      "/memories/batch",
      batch({ text: FACT }, { text: "x", kind: "y" }),
      400,
      /no kind/,
    ],
    ["1,001 items", "/memories/batch", batch(...Array(1_001).fill({ text: "x" })), 413, /at most 1000/],
    ["an unknown session", "/sessions/never/end", "", 404, /session/],
    ["an unknown route", "/memory", "", 404, /no route/],
  ])("%s", async (_, path, body, status, cause) => {
    const { a, teamId } = await server.newTeam();
    const headers = { authorization: `Bearer ${a.key}` };
    const counts = () => server.db().team.findUnique({ where: { id: teamId }, select: { _count: true } });
    const before = await counts();
    const response = await server.fetch(`/api/v1${path}`, { method: "POST", headers, body });

    expect([response.status, await response.json()]).toEqual([
      status,
      { code: string, message: expect.stringMatching(cause) },
    ]);
    expect(await counts()).toEqual(before);
  });

  test("a misspelt state field", async () => {
    const { a } = await server.newTeam();
    const answer = await a.send("PUT", "/sessions/s/state", { state: { next_action: [] } });
    expect(answer).toMatchObject({ status: 400, body: { message: expect.stringContaining("next_actions") } });
  });
});

describe("odd but valid input works", () => {
  test.each(["a/b c?d#e", "会话😀", "'; DROP TABLE session;--", "__proto__", "%", "长".repeat(200)])(
    "session id %#",
    async (id) => {
      const { a, lead } = await server.newTeam();
      await a.post(`/sessions/${encodeURIComponent(id)}/turns`, { turns });
      await a.write(FACT, { sessionId: id });
      expect((await lead.trpc.sessions.browse({})).items).toMatchObject([{ name: id, turnCount: 1 }]);
    },
  );

  const unbroken = Array.from({ length: 2_000 }, (_, n) => (n * 7_919).toString(26).replace(/\d/g, "q"))
    .join("")
    .slice(0, 9_000);
  test.each([
    "constructor",
    "__proto__",
    "toString",
    "NULL",
    'o\'brien\\{a,"b"}',
    "𠮷野家",
    `x${"𐐨".repeat(300)}`,
    unbroken,
  ])("term %#", async (term) => {
    const { a } = await server.newTeam();
    await a.write(FACT, { store: "private" });
    expect(await a.recalled(term)).toEqual([]);
    const { id } = await a.write(`The parser rejects ${term}`, { store: "private" });

    expect(idsOf(await a.recall(term))).toEqual([id]);
    expect((await a.post("/brief")).text.isWellFormed()).toBe(true);
  });

  test("extreme confidences and dates break no later read", async () => {
    const { a, lead } = await server.newTeam();
    for (const confidence of [0, 1e-300, 5e-324, 1]) {
      const extremes = { confidence, observedAt: "1000-01-01", expiresAt: "9999-12-31" };
      const { id } = await a.write(`Queue ${confidence} drains`, { store: "private", ...extremes });
      expect((await lead.trpc.memories.inspect({ id })).memory.observedAt).toEqual(new Date("1000-01-01"));
    }
    expect((await a.post("/brief")).text.match(/drains/g)).toHaveLength(4);
    expect((await lead.trpc.decay.browse({})).total).toBe(4);
  });
});
