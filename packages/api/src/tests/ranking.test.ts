import type { Embedder } from "@memwarden/embedder";
import { toyEmbedder, toyVector } from "@memwarden/engine/testing";
import { beforeEach, describe, expect, test } from "vitest";
import { useServer } from "../testing/harness";
import { idsOf } from "../testing/shorthand";

type Turn = { text: string; speaker?: string; at?: string };
type Item = { text: string; score: number; parts: Record<string, number> };

const server = useServer();
const mine = { store: "private" };
const turns = { sources: ["turns"] };

beforeEach(() => {
  server.services().system.embedder = undefined;
});

async function newTeam() {
  const team = await server.newTeam();
  const { a, lead } = team;
  let sessions = 0;
  const converse = (said: Turn[], rest = {}) =>
    a.post(`/sessions/s${sessions++}/turns`, {
      turns: said.map((turn) => ({ role: "user", ...turn })),
      ...rest,
    });
  const traced = async (query: string, rest = {}) => {
    const trace = await lead.get(`/traces/${(await a.recall(query, rest)).traceId}`);
    for (const { score, parts } of [...trace.items, ...trace.dropped] as Item[]) {
      expect(Object.values(parts).reduce((sum, part) => sum + part, 0)).toBeCloseTo(score, 10);
      expect(score).toBeLessThanOrEqual(1.000001);
    }
    return { ...trace, texts: trace.items.map((item: Item) => item.text) };
  };
  return { ...team, converse, traced };
}

test("what matches in no way is not a near miss", async () => {
  const { a, traced } = await newTeam();
  await a.write("The ferry leaves from Tallinn", mine);
  await a.write("Invoices are archived in Glacier", mine);
  await server.embed(toyEmbedder());
  expect(await traced("ferry Tallinn")).toMatchObject({
    model: expect.any(String),
    texts: ["The ferry leaves from Tallinn"],
    dropped: [],
  });
});

describe("turns", () => {
  test("a reply is found by its question, and never by another session's", async () => {
    const { converse, traced } = await newTeam();
    await converse([
      { text: "Good morning" },
      { text: "Which harbour did the ferry leave from?" },
      { text: "Tallinn" },
    ]);
    await converse([{ text: "Lovely weather" }, { text: "Quite so" }, { text: "Until later" }]);
    const { texts, items } = await traced("ferry harbour", turns);
    expect(texts).toEqual(["Which harbour did the ferry leave from?", "Tallinn", "Good morning"]);
    expect(items[1].parts.neighbours).toBeGreaterThan(items[2].parts.neighbours);
  });

  test("of two equal turns, the one whose conversation has the query's other word comes first", async () => {
    const { converse, traced } = await newTeam();
    const between = [{ text: "Go on" }, { text: "Well" }];
    await converse([{ text: "I bought a kayak" }, ...between, { text: "The price was steep" }]);
    await converse([{ text: "I bought a sofa" }, ...between, { text: "The price was fair" }]);
    const { items } = await traced("kayak price", turns);
    const [first] = items.filter((item: Item) => item.text.includes("price"));
    expect(first).toMatchObject({ text: "The price was steep", parts: { context: expect.any(Number) } });
  });

  test("of two equal turns, the one from the session with the best match comes first", async () => {
    const { converse, traced } = await newTeam();
    await converse([
      { text: "The kayak price" },
      ...Array.from({ length: 6 }, () => ({ text: "Go on" })),
      { text: "A steep price" },
    ]);
    await converse([{ text: "A fair price" }]);
    const { items } = await traced("kayak price", turns);
    const [steep, fair] = items.filter((item: Item) => item.text.startsWith("A "));
    expect(steep.text).toBe("A steep price");
    expect(steep.parts.session).toBeGreaterThan(fair.parts.session);
  });

  test("a prompt's closing question counts for more than what leads up to it", async () => {
    const { a, converse } = await newTeam();
    for (const text of ["Sanding done", "Varnish done"]) await converse([{ text }]);
    expect((await a.recalled("The varnish. And the sanding?", turns))[0]).toBe("Sanding done");
    expect((await a.recalled("The sanding. And the varnish?", turns))[0]).toBe("Varnish done");
  });

  test("what was said after `now` goes below what was said before", async () => {
    const { converse, traced } = await newTeam();
    await converse([{ text: "I own two kayaks", at: "2024-01-05T09:00:00Z" }]);
    await converse([{ text: "I own three kayaks", at: "2024-09-05T09:00:00Z" }]);
    expect((await traced("kayaks", turns)).texts[0]).toBe("I own three kayaks");
    expect((await traced("kayaks", { ...turns, now: "2024-02-01T09:00:00Z" })).texts).toEqual([
      "I own two kayaks",
      "I own three kayaks",
    ]);
  });

  test("what a named speaker said goes before what was said to them", async () => {
    const { converse, traced } = await newTeam();
    await converse([{ speaker: "Odile Marsh", text: "I play the oboe on most evenings" }]);
    await converse([{ speaker: "Ravi", text: "Odile, I play drums" }]);
    const { items } = await traced("What does Odile play?", turns);
    expect(items.map((item: Item) => [item.text.includes("oboe"), "speaker" in item.parts])).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  test.each([
    ["speaker", "What does Odile grow?", "I grow leeks", "You grow beans"],
    ["timing", "When did the kiln break?", "The kiln broke yesterday", "The kiln broke loudly"],
    [
      "brevity",
      "kiln",
      "The kiln, the old kiln, needs a new shelf, a kiln door seal, two bricks and fresh wiring",
      "Nice kiln",
    ],
  ])("`%s` puts the more telling turn first", async (part, query, better, worse) => {
    const { converse, traced } = await newTeam();
    for (const text of [better, worse]) await converse([{ text, speaker: "Odile" }]);
    const { texts, items } = await traced(query, turns);
    expect(texts).toEqual([better, worse]);
    expect(items[0].parts[part]).toBeGreaterThan(items[1].parts[part] ?? 0);
  });

  test("one chance word of a longer question serves nothing", async () => {
    const { a, converse } = await newTeam();
    await converse([{ text: "That is a fair point" }, { text: "Let us move on" }]);
    expect(await a.recalled("What is the melting point of tungsten carbide?", turns)).toEqual([]);
  });

  test("all their signals do not lift turns over a memory that says it outright", async () => {
    const { a, converse, traced } = await newTeam();
    await converse(Array.from({ length: 5 }, () => ({ text: "The kiln is hot?" })));
    await a.write("The kiln is electric", mine);
    expect((await traced("kiln", { sources: ["turns", "memories"] })).texts[0]).toBe("The kiln is electric");
  });
});

describe("dates", () => {
  const ROME = { text: "I visited Rome last week", at: "2024-05-24T10:00:00Z" };
  const OSLO = { text: "I visited Oslo last week", at: "2024-08-02T10:00:00Z" };

  test("a turn's `last week` counts from its own date, and the query's from `now`", async () => {
    const { a, converse, traced } = await newTeam();
    for (const turn of [ROME, OSLO]) await converse([turn]);
    expect((await a.recalled("Where did I visit on 15 May 2024?", turns))[0]).toBe(ROME.text);
    expect(await a.recalled("What happened on 15 May 2024?", turns)).toEqual([ROME.text]);
    expect((await a.recalled("Where did I visit on July 24?", turns))[0]).toBe(OSLO.text);

    const trace = await traced("Where did I visit last week?", { ...turns, now: "2024-05-22T10:00:00Z" });
    expect(trace.dates).toEqual([{ words: "last week", first: "2024-05-13", last: "2024-05-19" }]);
    expect(trace.items[0]).toMatchObject({ text: ROME.text, parts: { date: expect.any(Number) } });
  });

  test("days begin in the caller's time zone", async () => {
    const { a, converse } = await newTeam();
    // Sunday evening in UTC, and Monday morning in Shanghai.
    const turn = { text: "我上周去了苏州", at: "2024-05-26T20:00:00Z" };
    await converse([turn]);
    const on = (day: string, timeZone: string) =>
      a.recalled(`2024年5月${day}日发生了什么？`, { ...turns, timeZone });
    expect([await on("15", "UTC"), await on("21", "UTC")]).toEqual([[turn.text], []]);
    expect([await on("15", "Asia/Shanghai"), await on("21", "Asia/Shanghai")]).toEqual([[], [turn.text]]);
  });

  test("a turn of the right day is found behind any number of better matches", async () => {
    const { a, converse } = await newTeam();
    await converse([{ text: "The backup failed", at: "2024-03-05T09:00:00Z" }]);
    for (let n = 0; n < 3; n++)
      await converse([{ text: `The backup failed ${n}`, at: "2024-01-01T09:00:00Z" }]);
    await converse(
      Array.from({ length: 60 }, (_, n) => ({
        text: n % 3 ? "Hmm" : "Backup failed",
        at: "2024-06-01T09:00:00Z",
      })),
    );
    const { items } = await a.recall("Why did the backup fail on 5 March 2024?", { ...turns, limit: 1 });
    expect(items.map((item: Item) => item.text)).toEqual(["The backup failed"]);
  });

  test("a question of a date alone gets that day's memories, but only the asker's, and a passing `today` none", async () => {
    const { a, b } = await newTeam();
    const now = "2024-03-06T12:00:00Z";
    const dated = await a.write("The kiln is electric", { ...mine, observedAt: "2024-03-05T09:00:00Z" });
    await a.write("The wheel is manual", { ...mine, observedAt: "2024-03-06T09:00:00Z" });
    expect(idsOf(await a.recall("What did we learn yesterday?", { now }))).toEqual([dated.id]);
    expect(await b.recalled("What did we learn yesterday?", { now })).toEqual([]);
    expect(await a.recalled("What did we learn yesterday?", { now, minConfidence: 0.99 })).toEqual([]);
    expect(await a.recalled("Rename the parser today", { now })).toEqual([]);
  });

  test("a memory that began after the date named goes below one that held then", async () => {
    const { a, traced } = await newTeam();
    await a.write("Glazes come from Delft", { ...mine, observedAt: "2023-01-10" });
    await a.write("Glazes dry overnight", { ...mine, observedAt: "2023-11-10" });
    const { texts, items } = await traced("glazes in June 2023");
    expect(texts).toEqual(["Glazes come from Delft", "Glazes dry overnight"]);
    expect(items[1].parts.validity).toBeLessThan(0);
  });

  test("a log entry is found by its day, and no date at the calendar's edge is an error", async () => {
    const { a } = await newTeam();
    await a.post("/log", { text: "Fired the first batch of bowls" });
    const sources = ["logs", "turns", "memories"];
    expect(await a.recalled("What happened today?", { sources })).toEqual(["Fired the first batch of bowls"]);
    expect(await a.recalled("What happens next year?", { sources, now: "9999-12-31" })).toEqual([]);
    expect(await a.recalled("What happened 999 years ago?", { sources, now: "1000-01-01" })).toEqual([]);
  });

  test("a replay's `yesterday` is the day that it meant then", async () => {
    const { a, lead } = await newTeam();
    await a.write("The kiln is electric", mine);
    server.advanceDays(1);
    const { traceId, items } = await a.recall("What happened yesterday?");
    server.advanceDays(9);
    expect(items).toHaveLength(1);
    expect((await lead.post(`/traces/${traceId}/replay`)).after).toMatchObject([{ id: items[0].id }]);
  });
});

test("a memory about what the query names goes before one that mentions it", async () => {
  const { a, traced } = await newTeam();
  await a.write("Atlas calls Beacon", { ...mine, entity: "Atlas", attribute: "calls", value: "Beacon" });
  await a.write("Comet calls Atlas", { ...mine, entity: "Comet", attribute: "calls", value: "Atlas" });
  expect((await traced("Atlas")).texts).toEqual(["Atlas calls Beacon", "Comet calls Atlas"]);
});

describe("meaning", () => {
  const CAR = "Noor's automobile is purple";
  const synonyms = [
    ["automobile", "car", "车"],
    ["purple", "violet", "紫"],
  ];
  const toy = toyEmbedder({ synonyms });
  const like = (model: string, vectorOf: (text: string) => number[]): Embedder => ({
    close: async () => {},
    ...toy,
    model,
    embed: async (texts) =>
      texts.map(vectorOf).map((vector) => Float32Array.from(vector, (part) => part / Math.hypot(...vector))),
  });

  test.each([
    toy,
    like("unrelated texts score 0.8", (text) => [2, ...toyVector(text, 256, synonyms)]),
    like("unknown texts are all alike", (text) => (/automobile|car\b|车/.test(text) ? [1, 0] : [0, 1])),
  ])("finds other words and the other language, and nothing else, by $model", async (embedder) => {
    const { a, converse, traced } = await newTeam();
    for (const text of [CAR, "The kiln is electric", "Glazes dry overnight"]) {
      await a.write(text, mine);
      await converse([{ text }]);
    }
    expect(await traced("violet car")).toMatchObject({ model: null, texts: [] });

    await server.embed(embedder);
    for (const sources of [["memories"], ["turns"]]) {
      const trace = await traced("violet car", { sources });
      expect(trace).toMatchObject({
        model: embedder.model,
        items: [{ text: CAR, parts: { meaning: expect.any(Number) } }],
      });
      expect((await a.recalled("紫的车", { sources }))[0]).toBe(CAR);
      expect(await a.recalled("tungsten carbide", { sources })).toEqual([]);
      expect((await a.recalled("kiln", { sources }))[0]).toBe("The kiln is electric");
    }
    expect((await a.post("/brief", { task: "violet car" })).text).toMatch(/For this task[\s\S]*automobile/);
  });

  test("a good model can tell that one shared word is chance, but not that a whole query is", async () => {
    const { a } = await newTeam();
    const text = "The melting pot is in aisle nine";
    await a.write(text, mine);
    const question = "melting point of tungsten carbide";
    expect(await a.recalled(question)).toEqual([text]);

    // It pairs each sample question with its answer, as they come in the same order, and relates nothing else.
    const axis = (index: number) => Float32Array.from({ length: 64 }, (_, at) => Number(at === index));
    const embed: Embedder["embed"] = async (texts, { as }) =>
      texts.map((one, index) => axis(one === text ? 62 : texts.length === 1 && as === "query" ? 63 : index));
    await server.embed({ ...toy, model: "good", embed });
    expect(await a.recalled(question)).toEqual([]);
    expect(await a.recalled("aisle nine")).toEqual([text]);
  });

  test("a memory that waits for its vector loses nothing by that", async () => {
    const { a, traced } = await newTeam();
    await a.write("The kiln shelf cracked in the corner", mine);
    await server.embed(toy);
    const { system } = server.services();
    system.embedder = undefined;
    await a.write("The kiln is electric", mine);
    system.embedder = toy;
    const [waiting] = (await traced("electric kiln")).items;
    expect(waiting).toMatchObject({ text: "The kiln is electric", parts: { keyword: 0.75 } });
    await server.embed();
    expect((await traced("electric kiln")).items[0].score).toBeCloseTo(waiting.score);
  });

  test("why-not knows a match by meaning that missed the shortlist", async () => {
    const { a, lead } = await newTeam();
    const far = await a.write(CAR, mine);
    const unrelated = await a.write("The kiln is electric", mine);
    await a.post("/memories/batch", {
      items: Array.from({ length: 12 }, (_, n) => ({ text: `Car ${100 + n} is violet`, ...mine })),
    });
    await server.embed(
      like("by length", (text) => (/automobile|car\b/i.test(text) ? [9, text.length / 9, 0] : [0, 0, 1])),
    );
    const { traceId } = await a.recall("violet car", { limit: 1 });
    const whyNot = (memoryId: string) => lead.trpc.traces.whyNot({ traceId, memoryId });
    expect(await whyNot(far.id)).toMatchObject({ reason: "outranked", isEstimate: true });
    expect(await whyNot(unrelated.id)).toMatchObject({ reason: "no_match" });
  });
});

test("a trace from before meanings and dates opens, and answers why not", async () => {
  const { a, lead } = await newTeam();
  const items = Array.from({ length: 12 }, (_, n) => ({ text: `Kiln ${100 + n} is electric`, ...mine }));
  const far = await a.write("The old kiln by the north door has a cracked shelf", mine);
  await a.post("/memories/batch", { items });
  const { traceId } = await a.recall("kiln", { limit: 1 });
  const whyNot = () => lead.trpc.traces.whyNot({ traceId, memoryId: far.id });
  const { score = 0 } = await whyNot();

  await server.db()
    .$executeRaw`UPDATE trace SET stages = stages - 'scale' - 'model' - 'dates' WHERE id = ${traceId}`;
  expect(await lead.get(`/traces/${traceId}`)).toMatchObject({ model: null, dates: [] });
  expect(await whyNot()).toMatchObject({
    reason: "outranked",
    isEstimate: true,
    score: expect.closeTo(score),
  });
});
