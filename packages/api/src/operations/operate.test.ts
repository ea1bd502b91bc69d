import { once } from "node:events";
import { get, request } from "node:http";
import { text } from "node:stream/consumers";
import { rewriteDueSummaries, runDueJobs } from "@memwarden/engine";
import { captureConsole } from "@memwarden/log";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { openApiDocument } from "../rest/openapi";
import { appRouter } from "../router";
import { Background } from "../services/background";
import { createLanguageModel } from "../services/language-model";
import type { Services } from "../services/services";
import { readSettings } from "../services/settings";
import { useServer } from "../testing/harness";
import { listen } from "../testing/listen";
import { readLog } from "../testing/read-log";
import { type Operated, operate } from "./operate";

const server = useServer();
const MARK = "zebrafinch";

/** The doors behind the front that the launcher puts before them. `/stream` never ends. */
async function serve(services: Services = server.services()) {
  let operated!: Operated;
  const endless = () =>
    new Response(new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from(": open\n\n")) }), {
      headers: { "content-type": "text/event-stream" },
    });
  const { url, close } = await listen(
    (sent) => {
      const path = sent.url.replace(/^http:\/\/[^/]+/, "");
      return path === "/stream" ? endless() : server.fetch(path, sent);
    },
    (http, listener) => {
      operated = operate(services, http, listener);
      return operated.listener;
    },
  );
  const send = async (key: string, method: string, path: string, body?: unknown, headers = {}) => {
    const response = await fetch(url + path, {
      method,
      headers: {
        authorization: `Bearer ${key}`,
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        ...headers,
      },
      body: method === "GET" ? undefined : typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, text: await response.text() };
  };
  return { url, close, send, stop: operated.stop };
}

let front: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  front = await serve();
});
afterAll(() => front.close());

describe("the log", () => {
  test("has one line for a request, with its id, pattern and caller", async () => {
    const { a, teamId } = await server.newTeam();
    const logged = readLog();
    const { headers } = await front.send(a.key, "GET", `/api/v1/sessions/${MARK}/state?subject=${MARK}`);
    await vi.waitFor(() => expect(logged.lines("request")).toHaveLength(1));
    expect(logged.lines("request")[0]).toEqual({
      level: "info",
      time: expect.stringMatching(/Z$/),
      msg: "request",
      requestId: headers.get("x-request-id"),
      method: "GET",
      route: "/api/v1/sessions/{id}/state",
      status: expect.any(Number),
      durationMs: expect.any(Number),
      callerId: a.id,
      keyId: expect.any(String),
      teamId,
    });
  });

  test("holds nothing that was sent through any door, whether it worked, was refused or broke", async () => {
    const { a, lead } = await server.newTeam();
    const logged = readLog();
    onTestFinished(captureConsole());
    const said = `The ${MARK} ledger is kept by ${MARK}@example.com in Oslo`;
    const fields = { text: said, query: said, store: "private", subject: MARK };
    const write = { text: said, store: "private" };
    const mcp = (name: string, sent: object) => ({
      jsonrpc: "2.0",
      id: MARK,
      method: "tools/call",
      params: { name, arguments: sent },
    });
    const writeEverywhere = async (more: string) => {
      const sent = { ...write, text: `${said}, says ${more}` };
      return [
        await front.send(a.key, "POST", "/api/v1/memories", sent, { "x-memwarden-trigger": MARK }),
        await front.send(a.key, "POST", "/api/trpc/memories.write", sent),
        await front.send(a.key, "POST", "/api/v1/dify/remember", { text: sent.text, subject: MARK }),
        await front.send(a.key, "POST", "/api/v1/sessions/s/turns", {
          turns: [{ role: "user", text: said }],
        }),
        await front.send(a.key, "POST", "/api/mcp", mcp("remember", sent)),
      ].map(({ status }) => status);
    };

    expect(await writeEverywhere("Ana")).toEqual([200, 200, 200, 200, 200]);
    for (const [pattern, methods] of Object.entries(openApiDocument().paths ?? {})) {
      const path = `/api/v1${pattern.replace(/\{\w+\}/g, MARK)}?project=${MARK}`;
      for (const method of Object.keys(methods))
        await front.send(a.key, method.toUpperCase(), path, { ...fields, [MARK]: MARK });
    }
    for (const name of [...Object.keys(appRouter._def.procedures), MARK, `health.check,${MARK}`])
      await front.send(`mwk_${MARK}`, "GET", `/api/trpc/${name}?input="${MARK}"`);
    for (const door of ["v1/recall", "v1/dify/retrieval", "mcp", "archive/restores", "auth/sign-in/email"])
      for (const body of [{ query: said }, `{"${MARK}`, { email: `${MARK}@example.com`, password: MARK }])
        await front.send(a.key, "POST", `/api/${door}`, body);
    for (const path of [`/${MARK}`, `/api/v1/${MARK}`, `/api/v1/coze/${MARK}`, `/metrics?${MARK}`])
      await front.send(lead.key, "GET", path, undefined, { "x-request-id": MARK, "user-agent": MARK });
    const signIn = { email: `${MARK}@example.com`, password: MARK };
    await front.send("", "POST", "/api/auth/sign-in/email", signIn, { origin: `https://${MARK}.example` });

    // PostgreSQL quotes the value that it cannot cast, and Prisma quotes PostgreSQL.
    const tables = ["memory_version", "turn"];
    const alter = async (change: string) => {
      for (const table of tables) await server.db().$executeRawUnsafe(`ALTER TABLE ${table} ${change}`);
    };
    await alter("ADD CONSTRAINT broken CHECK (text::int > 0) NOT VALID");
    const broken = await writeEverywhere("the harbour master of Bergen").finally(() =>
      alter("DROP CONSTRAINT broken"),
    );
    expect(broken).toEqual([500, 500, 500, 500, 200]);

    const echo = await listen(async (sent) =>
      Response.json({ error: { message: await sent.text() } }, { status: 400 }),
    );
    const { system } = server.services();
    onTestFinished(() => {
      system.model = undefined;
      echo.close();
    });
    system.model = createLanguageModel(
      readSettings({ MEMWARDEN_LLM_URL: echo.url, MEMWARDEN_LLM_MODEL: "m" }),
    );
    await a.post("/sessions/s/turns", { turns: [{ role: "user", text: said }] });
    server.advanceDays(1);
    await rewriteDueSummaries(system);
    console.error(`⨯ /memories?q=${MARK}`, new SyntaxError(`"${MARK}" is not valid JSON`));

    for (const secret of [MARK, "Oslo", a.key, lead.key]) expect(logged.text()).not.toContain(secret);
    expect((await front.send("", "GET", "/metrics")).text).not.toContain(MARK);
    expect(logged.lines("request").length).toBeGreaterThan(200);
    expect(logged.lines("job")).toContainEqual(expect.objectContaining({ job: "summary", result: "failed" }));
    expect(logged.lines("a library complained").at(-1)).toMatchObject({ err: { type: "SyntaxError" } });
    const [failure] = logged.lines("request failed");
    expect(JSON.stringify(failure?.err)).toContain("22P02");
    expect(logged.lines("request")).toContainEqual(
      expect.objectContaining({ requestId: failure?.requestId, status: 500, level: "error" }),
    );
  });
});

describe("the metrics", () => {
  const read = async (series: string) => {
    const lines = (await front.send("", "GET", "/metrics")).text.split("\n");
    return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
  };

  test("count requests, writes, recalls, proposals and jobs", async () => {
    const { a } = await server.newTeam();
    const { system } = server.services();
    await runDueJobs(system);
    const series = [
      'memwarden_http_requests_total{method="POST",route="/api/v1/recall",status="200"}',
      'memwarden_http_request_duration_seconds_count{route="/api/v1/recall"}',
      'memwarden_writes_total{outcome="pending"}',
      'memwarden_recalls_total{result="served",search="keyword"}',
      "memwarden_proposals_pending",
    ];
    const before = await Promise.all(series.map(read));
    await a.write("Invoices are archived for seven years");
    await front.send(a.key, "POST", "/api/v1/recall", { query: "invoices archived" });
    expect(await Promise.all(series.map(read))).toEqual(before.map((count) => count + 1));

    server.advanceDays(0.05);
    await runDueJobs(system);
    for (const name of [
      'memwarden_jobs_total{name="upkeep",result="done"}',
      "memwarden_database_up",
      "process_resident_memory_bytes",
      "nodejs_eventloop_lag_p99_seconds",
    ])
      expect(await read(name), name).toBeGreaterThan(0);
  });

  test("need a lead's token through a proxy, or under another name", async () => {
    const { a, lead, newPerson } = await server.newTeam();
    const keys = ["", "wrong", a.key, (await newPerson("member")).key, lead.key];
    const proxied = keys.map((key) => front.send(key, "GET", "/metrics", undefined, { via: "1.1 proxy" }));
    expect((await Promise.all(proxied)).map(({ status }) => status)).toEqual([401, 401, 403, 403, 200]);
    const [renamed] = await once(get(`${front.url}/metrics`, { headers: { host: "a.example" } }), "response");
    expect(renamed.resume().statusCode).toBe(401);
  });

  test("need the metrics token everywhere, once there is one", async () => {
    const services = server.services();
    const token = "m".repeat(32);
    const guarded = await serve({ ...services, settings: readSettings({ MEMWARDEN_METRICS_TOKEN: token }) });
    onTestFinished(guarded.close);
    expect((await guarded.send("", "GET", "/metrics")).status).toBe(401);
    expect((await guarded.send(token, "GET", "/metrics")).status).toBe(200);
    expect((await guarded.send(token, "GET", "/api/v1/memories")).status).toBe(401);
  });
});

describe("stopping", () => {
  /** It leaves the shared database open. */
  async function serveToStop() {
    const services = server.services();
    const [background, close] = [new Background(), vi.fn(async () => {})];
    const served = await serve({ ...services, background, database: { ...services.database, close } });
    return { ...served, background, closeDatabase: close };
  }

  /** A write whose head the server has taken, and whose body is still to come. */
  async function beginWrite(url: string, key: string) {
    const headers = { authorization: `Bearer ${key}`, expect: "100-continue" };
    const sending = request(`${url}/api/v1/memories`, { method: "POST", headers });
    await once(sending, "continue");
    return sending;
  }

  test("answers what is in flight, takes nothing new, and waits for no stream", async () => {
    const { a } = await server.newTeam();
    const logged = readLog();
    const { url, stop, closeDatabase } = await serveToStop();
    const stream = await fetch(`${url}/stream`);
    const sending = await beginWrite(url, a.key);

    const stopped = stop({ requests: 600_000, jobs: 600_000, closing: 600_000 });
    await expect(fetch(`${url}/api/v1/health`)).rejects.toThrow();
    expect(closeDatabase).not.toHaveBeenCalled();
    const body = JSON.stringify({ text: "The depot opens at six", store: "private" });
    const [answer] = await once(sending.end(body), "response");
    expect([answer.headers.connection, JSON.parse(await text(answer)).outcome]).toEqual(["close", "stored"]);

    await stopped;
    await expect(stream.text()).rejects.toThrow();
    expect(closeDatabase).toHaveBeenCalledOnce();
    expect(logged.lines("stopped")).toMatchObject([{ requestsCutOff: 0, databaseClosed: true }]);
  });

  test("gives up on a request and a job that never end", async () => {
    const logged = readLog();
    const { url, stop, background, closeDatabase } = await serveToStop();
    await new Promise((started) => background.repeat("stuck", 1, () => new Promise(() => started(true))));
    const cutOff = once(await beginWrite(url, "any"), "error");
    await stop({ requests: 50, jobs: 50, closing: 600_000 });
    await cutOff;
    expect(closeDatabase).toHaveBeenCalledOnce();
    expect(logged.lines("stopped")).toMatchObject([{ level: "warn", requestsCutOff: 1, jobsEnded: false }]);
  });

  test("hands back a job that it interrupts", async () => {
    const { system } = server.services();
    const background = new Background();
    await (await server.newTeam()).a.write("The depot closes at ten", { store: "private" });
    await runDueJobs(system);
    server.advanceDays(0.5);
    const logged = readLog();
    await background.stop();
    await expect(
      runDueJobs({ ...system, giveWay: async () => background.throwIfStopping() }),
    ).rejects.toThrow();
    const { teamId, result } = logged.lines("job").at(-1) ?? {};
    const job = await server.db().job.findFirstOrThrow({ where: { teamId: `${teamId}`, name: "upkeep" } });
    expect([result, job.error, job.dueAt <= server.now()]).toEqual(["stopped", null, true]);
  });
});
