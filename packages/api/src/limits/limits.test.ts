import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { LIMITS, MB } from "@memwarden/formats/limits";
import { zipArchive } from "@memwarden/formats/portable/zip";
import { describe, expect, test } from "vitest";
import { archivesOn } from "../testing/archives";
import { useServer } from "../testing/harness";
import { createRates, spend } from "./rates";

const server = useServer();

const DOORS = [
  "/api/v1/memories",
  "/api/trpc/memories.write",
  "/api/mcp",
  "/api/v1/dify/remember",
  "/api/v1/coze/recall",
  "/api/v1/dify/retrieval",
];

async function post(path: string, key: string, body: BodyInit, extra = {}) {
  const headers = {
    authorization: `Bearer ${key}`,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    ...extra,
  };
  const response = await server.fetch(path, { method: "POST", headers, body, duplex: "half" } as RequestInit);
  return { status: response.status, text: await response.text(), wait: response.headers.get("retry-after") };
}

/** A body with no length and no end. It counts the megabytes that were taken from it. */
function endless() {
  const taken = { megabytes: 0 };
  const chunk = Buffer.alloc(MB, " ");
  const pull = (controller: ReadableStreamDefaultController) => {
    taken.megabytes++;
    controller.enqueue(chunk);
  };
  return { taken, body: new ReadableStream({ pull }, { highWaterMark: 0 }) };
}

const tooLarge = (cause: RegExp) => ({ status: 413, text: expect.stringMatching(cause) });
const bomb = gzipSync(Buffer.alloc(LIMITS.bodyMb * MB + 1, " "));

describe.each(DOORS)("%s", (door) => {
  test("refuses a body that is too long, too deep or too crowded", async () => {
    const { key } = (await server.newTeam()).a;
    const overlong = tooLarge(/over 16 MB. Send it in parts/);
    expect(await post(door, key, endless().body)).toMatchObject(overlong);
    expect(await post(door, key, bomb, { "content-encoding": "gzip" })).toMatchObject(overlong);

    const { body, taken } = endless();
    expect(await post(door, key, body, { "content-length": String(17 * MB) })).toMatchObject(overlong);
    expect(taken.megabytes).toBe(0);

    expect(await post(door, key, "[".repeat(MB))).toMatchObject(tooLarge(/20 levels deep. Flatten/));
    expect(await post(door, key, `{"a":[${"0,".repeat(LIMITS.bodyValues)}0]}`)).toMatchObject(
      tooLarge(/values/),
    );
  });

  test("reads nothing of a stranger's body", async () => {
    const { body, taken } = endless();
    // Dify's contract has 403 for a bad key.
    expect((await post(door, "mwk_wrong", body)).status).toBe(door.endsWith("retrieval") ? 403 : 401);
    expect(taken.megabytes).toBe(0);
  });
});

test("brackets, commas and quotes inside a text are no nesting", async () => {
  const { a } = await server.newTeam();
  const text = `\\"${"[{,".repeat(50)}\\`;
  expect(
    await a.post("/sessions/s/turns", {
      turns: [
        { role: "tool", text },
        { role: "tool", text },
      ],
    }),
  ).toEqual({ stored: 2 });
});

test("a compressed body is opened, and a broken one is explained", async () => {
  const { a } = await server.newTeam();
  const send = (body: BodyInit, encoding: string) =>
    post("/api/v1/recall", a.key, body, { "content-encoding": encoding });
  const body = '{"query":"deploys"}';
  expect((await send(gzipSync(body), "gzip")).status).toBe(200);
  expect((await send(brotliCompressSync(body), "br")).status).toBe(200);
  for (const encoding of ["gzip", "compress"])
    expect(await send(body, encoding)).toMatchObject({
      status: 400,
      text: expect.stringContaining("Content-Encoding"),
    });
});

test("a text or a list past its limit is told the limit and the remedy", async () => {
  const { a } = await server.newTeam();
  const over = (limit: number) => "x".repeat(limit + 1);
  const turn = { role: "user", text: "Hello" };
  for (const [path, body, limit] of [
    ["/memories", { text: over(LIMITS.memoryCharacters) }, LIMITS.memoryCharacters],
    ["/memories", { text: "Deploys", why: over(2_000) }, 2_000],
    ["/memories", { text: "Deploys", anchors: Array(51).fill("a") }, 50],
    ["/recall", { query: over(LIMITS.queryCharacters) }, LIMITS.queryCharacters],
    ["/sessions/s/turns", { turns: [{ ...turn, text: over(LIMITS.turnCharacters) }] }, LIMITS.turnCharacters],
    ["/sessions/s/turns", { turns: Array(LIMITS.turnsAtOnce + 1).fill(turn) }, LIMITS.turnsAtOnce],
    ["/documents", { files: Array(LIMITS.documentsAtOnce + 1).fill({ path: "a" }) }, LIMITS.documentsAtOnce],
  ] as const) {
    expect(await a.send("POST", path, body)).toEqual({
      status: 413,
      body: { code: "PAYLOAD_TOO_LARGE", message: expect.stringMatching(`at most ${limit} `) },
    });
  }
  const calls = Array(LIMITS.callsAtOnce + 1).fill("team.me");
  expect(await post(`/api/trpc/${calls}?batch=1`, a.key, "{}")).toMatchObject(tooLarge(/100 calls/));
});

test.each([
  [2_000, /over 1536 MB/],
  [1_000, /over 100 times its size/],
])("a small zip that opens to %i MB is not restored", async (megabytes, cause) => {
  const { lead } = await server.newTeam();
  const zip = Buffer.from(zipArchive(new Map([["long_term/a.bin", new Uint8Array(2 * MB)]])));
  zip.writeUInt32LE(megabytes * MB, zip.indexOf("PK\x01\x02") + 24);
  expect(await archivesOn(server).restore(lead, zip)).toEqual({
    status: 413,
    body: { code: "PAYLOAD_TOO_LARGE", message: expect.stringMatching(cause) },
  });
});

describe("the rate", () => {
  async function withRate(requests: number, run: () => Promise<void>) {
    server.services().rates = createRates(requests);
    await run().finally(() => {
      server.services().rates = {};
    });
  }

  test("is one allowance for each key on all doors, and is judged before the body", async () => {
    const { a, b } = await server.newTeam();
    const doors = [...DOORS, "/api/v1/restores", "/api/archive/restores"];
    await withRate(doors.length, async () => {
      for (const door of doors) expect((await post(door, a.key, "{}")).status, door).not.toBe(429);
      for (const door of doors) {
        const { status, text, wait } = await post(door, a.key, "{oops");
        expect([door, status, text]).toEqual([door, 429, expect.stringContaining("8 requests a minute")]);
        expect(Number(wait)).toBeGreaterThan(0);
      }
      expect((await b.send("GET", "/me")).status).toBe(200);
    });
  });

  test("of erasures is lower, except for a lead", async () => {
    const { a, lead } = await server.newTeam();
    await withRate(LIMITS.requestsAMinute, async () => {
      const erase = async (caller: typeof a | typeof lead) =>
        (await caller.send("POST", "/erasures", { memoryId: "mem_none" })).status;
      for (let count = 0; count < LIMITS.erasuresAMinute; count++) {
        for (const { id } of [a, lead]) await spend(server.services().rates.erasures, id);
      }
      expect([await erase(a), await erase(lead)]).toEqual([429, 404]);
      expect((await a.send("GET", "/me")).status).toBe(200);
    });
  });
});

test("the docs give every limit as it is", () => {
  const page = readFileSync(new URL("../../../../docs/limits.md", import.meta.url), "utf8");
  for (const [name, value] of Object.entries(LIMITS))
    expect(page).toMatch(new RegExp(`\\| ${value.toLocaleString("en")}\\b[^|]*\\| \`${name}\``));
});
