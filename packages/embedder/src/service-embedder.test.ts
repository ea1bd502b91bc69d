import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { type ServiceOptions, serviceEmbedder } from "./service-embedder";
import { closedAfterTest, problemOf, reach } from "./testing/fixtures";
import { listen } from "./testing/loopback";

const KEY = "sk-not-a-real-key";
type Answer = (input: string[]) => { status?: number; body: unknown } | undefined;

const listOf = (embeddings: unknown[]): ReturnType<Answer> => ({
  body: { data: embeddings.map((embedding, index) => ({ index, embedding })).reverse() },
});
const byLength: Answer = (input) => listOf(input.map((text) => [text.length, 4]));

async function open({
  path = "",
  endpoint = "/v1/embeddings",
  timeoutMs,
  log,
}: { path?: string; endpoint?: string } & Partial<ServiceOptions> = {}) {
  const service = { answer: byLength, calls: [] as { model: string; input: string[]; key?: string }[] };
  const { url } = closedAfterTest(
    await listen(async (request, response) => {
      if (request.url !== endpoint) return response.writeHead(404).end();
      const call = (await json(request)) as { model: string; input: string[] };
      service.calls.push({ ...call, key: request.headers.authorization });
      const answer = service.answer(call.input);
      if (answer)
        response
          .writeHead(answer.status ?? 200)
          .end(typeof answer.body === "string" ? answer.body : JSON.stringify(answer.body));
    }),
  );
  const embedder = closedAfterTest(
    serviceEmbedder({ url: url + path, model: "small", apiKey: KEY, timeoutMs, log }),
  );
  return { service, embedder: await reach(embedder, "ready") };
}

test.each([
  ["", "/v1/embeddings"],
  ["/", "/embeddings"],
  ["/v1/", "/v1/embeddings"],
  ["/proxy/embeddings?api-version=2", "/proxy/embeddings?api-version=2"],
])("the address %j finds the endpoint %s", async (path, endpoint) => {
  const { service, embedder } = await open({ path, endpoint });
  expect(await embedder.embed(["cat"], { as: "query" })).toEqual([Float32Array.of(0.6, 0.8)]);
  expect(service.calls.at(-1)).toEqual({ model: "small", input: ["cat"], key: `Bearer ${KEY}` });
});

test("many texts go in batches, within what services take, and come back in order", async () => {
  const { service, embedder } = await open();
  const texts = Array.from({ length: 70 }, (_, index) => "x".repeat(index * 30));
  const vectors = await embedder.embed(texts, { as: "passage" });

  expect(service.calls.slice(1).map(({ input }) => input.length)).toEqual([32, 32, 6]);
  expect(vectors.map(([a = 0, b = 0]) => Math.round((4 * a) / b))).toEqual(
    texts.map(({ length }) => Math.min(length || 1, 2000)),
  );
});

test.each<[string, ReturnType<Answer>]>([
  ["1 vectors for 2 texts", listOf([[1, 2]])],
  [
    "data.0.embedding.0",
    listOf([
      [1, 2],
      [Number.NaN, 2],
    ]),
  ],
  [
    "a vector is zero",
    listOf([
      [1, 2],
      [0, 0],
    ]),
  ],
  [
    "changed from 2 to 3",
    listOf([
      [1, 2, 3],
      [1, 2, 3],
    ]),
  ],
  ["wrongly numbered", { body: { data: [0, 0].map((index) => ({ index, embedding: [1, 2] })) } }],
  ["not JSON", { body: "<html>" }],
  ["status 503 busy", { status: 503, body: "busy" }],
])("a bad answer is refused: %s", async (cause, answer) => {
  const { service, embedder } = await open();
  service.answer = () => answer;
  await expect(embedder.embed(["a", "b"], { as: "passage" })).rejects.toThrow(cause);
  expect(embedder.status()).toEqual({
    state: "unavailable",
    problem: expect.stringContaining(cause),
    fault: answer?.status ? undefined : "nonsense",
  });
});

test("a refused key is never quoted, and the service recovers by itself", async () => {
  const { service, embedder } = await open();
  service.answer = () => ({ status: 401, body: `Bad key ${KEY}` });
  await expect(embedder.embed(["a"], { as: "query" })).rejects.toThrow(
    "Bad key …. Check MEMWARDEN_EMBEDDING_KEY",
  );
  expect(await problemOf(embedder)).not.toContain(KEY);

  service.answer = byLength;
  await reach(embedder, "ready");
});

test("a silent service times out", async () => {
  const { service, embedder } = await open({ timeoutMs: 1000 });
  service.answer = () => undefined;
  await expect(embedder.embed(["a"], { as: "query" })).rejects.toThrow("no answer in 1 s");
  expect(embedder.status().fault).toBe("slow");
});

test("neither a refused text nor an impatient caller makes the service unavailable", async () => {
  const { service, embedder } = await open();
  service.answer = ([text]) => (text === "odd" ? { status: 400, body: "too long" } : undefined);
  await expect(embedder.embed(["odd"], { as: "passage" })).rejects.toThrow("too long");
  await expect(embedder.embed(["a"], { as: "query", signal: AbortSignal.timeout(20) })).rejects.toThrow(
    "aborted",
  );
  expect(embedder.status()).toEqual({ state: "ready" });
});

test("an address that is no URL is reported", async () => {
  const embedder = closedAfterTest(serviceEmbedder({ url: "not a url", model: "small" }));
  expect(await problemOf(embedder)).toContain("not an http(s) URL");
});

test("a key that was pasted with a line break is not quoted either", async () => {
  const { url } = closedAfterTest(await listen((_, response) => response.end()));
  const embedder = closedAfterTest(serviceEmbedder({ url, model: "small", apiKey: `${KEY}\nrest` }));
  expect(await problemOf(embedder)).not.toContain(KEY);
});

test("the log tells when the service fails, without its key or the text, and when it is back", async () => {
  const lines: string[] = [];
  const { service, embedder } = await open({ log: (line) => lines.push(line) });
  service.answer = () => ({ status: 500, body: `no cat for ${KEY}` });
  await expect(embedder.embed(["cat"], { as: "query" })).rejects.toThrow();
  service.answer = byLength;
  await reach(embedder, "ready");

  expect(lines).toEqual([/ready/, /status 500\. /, /ready/].map((line) => expect.stringMatching(line)));
  expect(lines.join()).not.toContain(KEY);
});
