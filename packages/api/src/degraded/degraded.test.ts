import { rewriteDueSummaries } from "@memwarden/engine";
import { toyVector } from "@memwarden/engine/testing";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { createEmbedder } from "../services/embedder";
import { createLanguageModel } from "../services/language-model";
import { readSettings } from "../services/settings";
import { useServer } from "../testing/harness";
import { listen } from "../testing/listen";
import { readLog } from "../testing/read-log";
import { PRIVATE } from "../testing/shorthand";
import { createWatches } from "./watches";

const server = useServer();
const CAR = "The car is parked in bay nine";
const PATIENTLY = { timeout: 60_000, interval: 100 };

type Answer = (input: string[]) => Response | Promise<Response>;

afterEach(async () => {
  const services = server.services();
  Object.assign(services.system, { embedder: undefined, model: undefined });
  await services.watches.embeddings.check();
  services.watches.degradations.note("language_model", undefined);
  await server.db().team.deleteMany();
});

async function mock(healthy: Answer) {
  const service = { answer: healthy, calls: [] as string[][] };
  const { url, close } = await listen(async (request) => {
    const { input = [] } = (await request.json()) as { input?: string[] };
    service.calls.push(input);
    return service.answer(input);
  });
  onTestFinished(close);
  return Object.assign(service, { url });
}

describe("the embedding service", () => {
  const vectors =
    (vectorOf: (text: string) => unknown): Answer =>
    (input) =>
      Response.json({ data: input.map((text, index) => ({ index, embedding: vectorOf(text) })) });
  const healthy = vectors((text) => [...toyVector(text, 64)]);

  async function start(answer = healthy) {
    const service = await mock(answer);
    const embedder = createEmbedder(readSettings({ MEMWARDEN_EMBEDDINGS: `${service.url}/v1` }));
    onTestFinished(() => embedder?.close());
    await vi.waitFor(() => expect(embedder?.status().state).toBe("ready"), PATIENTLY);
    await server.embed(embedder);
    return service;
  }

  async function degradedFor(caller: { get(path: string): Promise<{ degraded: object[] }> }) {
    server.advanceDays(0.001);
    await server.services().watches.embeddings.check();
    return (await caller.get("/status")).degraded;
  }

  test.each<[string, string, Answer]>([
    ["down", "a 503", () => new Response(`busy with ${CAR}`, { status: 503 })],
    ["slow", "silence", () => new Promise(() => {})],
    ["nonsense", "a page", () => new Response("<html>")],
    ["nonsense", "NaN", vectors(() => Array(64).fill(Number.NaN))],
    ["nonsense", "another size", vectors(() => [1, 2, 3])],
  ])("is told as %s after %s, holds nothing up, and is cleared on recovery", async (cause, _, broken) => {
    const { a } = await server.newTeam();
    const service = await start();
    const logged = readLog();
    service.answer = broken;
    expect((await a.write(CAR, PRIVATE)).outcome).toBe("stored");
    expect(await a.recalled("where is the car")).toEqual([CAR]);

    const told = { part: "embeddings", cause, meaning: expect.stringContaining("keyword only") };
    await expect.poll(() => degradedFor(a), PATIENTLY).toMatchObject([told]);
    const earlier = await degradedFor(a);
    expect([await degradedFor(a), JSON.stringify(earlier).includes("detail")]).toEqual([earlier, false]);
    expect(await server.services().metrics.registry.metrics()).toContain('degraded{part="embeddings"} 1');

    service.answer = healthy;
    await expect.poll(() => degradedFor(a), PATIENTLY).toEqual([]);
    await server.embed();
    expect((await a.get("/health")).embeddings).toEqual({ state: "ready", pending: 0 });
    expect([logged.lines("degraded").length, logged.lines("recovered").length]).toEqual([1, 1]);
    expect(logged.text()).not.toContain("parked");
  });

  test("is asked for its calibration less and less often while it refuses that", async () => {
    const { lead } = await server.newTeam();
    const service = await start((input) =>
      input.length > 1 ? new Response("one at a time", { status: 400 }) : healthy(input),
    );
    const at = server.now().getTime();
    const { system } = server.services();
    for (let ms = 0; ms < 20_000; ms += 200) {
      system.now = () => new Date(at + ms);
      await server.embed();
    }
    system.now = server.now;
    expect(service.calls.filter((input) => input.length > 1)).toHaveLength(5);
    expect((await lead.get("/health")).embeddings.state).toBe("unavailable");
    expect(await degradedFor(lead)).toMatchObject([{ detail: expect.stringContaining("one at a time") }]);
    await server.db().team.updateMany({ data: { isDemo: true } });
    const toldInDemo = [await degradedFor(lead), await lead.trpc.health.embeddings()];
    expect(toldInDemo).toMatchObject([[{ cause: "down" }], { state: "unavailable" }]);
    expect(JSON.stringify(toldInDemo)).not.toContain("one at a time");
    await server.db().team.updateMany({ data: { isDemo: false } });

    service.answer = healthy;
    await server.embed();
    await expect.poll(() => degradedFor(lead), PATIENTLY).toEqual([]);
  });
});

describe("the language model", () => {
  const saying = (content: string) => () =>
    Response.json({ choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }] });
  const healthy = saying('{"summary": "Parking."}');

  test.each<[string, string, Answer]>([
    ["down", "a 503", () => new Response(CAR, { status: 503 })],
    ["nonsense", "a page", () => new Response("<html>")],
    ["nonsense", "prose", saying("As you wish.")],
    ["nonsense", "other JSON", saying('{"poem": 1}')],
  ])("is told as %s after %s, and a probe finds its recovery", async (cause, _, broken) => {
    const { a, lead } = await server.newTeam();
    const { system, watches } = server.services();
    const service = await mock(broken);
    const model = createLanguageModel(
      readSettings({ MEMWARDEN_LLM_URL: service.url, MEMWARDEN_LLM_MODEL: "m" }),
    );
    system.model = model && watches.model.watching(model);
    await watches.model.check();
    await a.post("/sessions/s/turns", { turns: [{ role: "user", text: CAR }] });
    server.advanceDays(1);
    await rewriteDueSummaries(system);

    const { degraded } = await lead.get("/status");
    expect(degraded).toMatchObject([{ part: "language_model", cause }]);
    expect(JSON.stringify(degraded)).not.toContain("parked");
    expect((await a.write(CAR, PRIVATE)).outcome).toBe("stored");

    service.answer = healthy;
    await watches.model.check();
    await watches.model.check();
    expect([await lead.get("/status"), service.calls.length]).toEqual([{ degraded: [] }, 2]);
  });

  test("is told as slow while a call is still waiting", async () => {
    const { model, degradations } = createWatches(server.services().system);
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    void model.watching(() => new Promise(() => {}))({ system: "", prompt: "", maxTokens: 1 });
    vi.runOnlyPendingTimers().useRealTimers();
    expect(degradations.list()).toMatchObject([{ part: "language_model", cause: "slow" }]);
  });
});
