import { useServer } from "@memwarden/api/testing";
import { generateText, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, it } from "vitest";
import { memwardenTools, type ToolOptions } from "../ai-sdk";
import { Memwarden } from "../index";

const server = useServer();

/** Runs the SDK's loop with a model that makes these calls in turn, and gives what the model read back. */
async function converse(key: string, options: ToolOptions, ...calls: [string, object][]) {
  const model = new MockLanguageModelV3({
    doGenerate: async () => {
      const [toolName, input] = calls.shift() ?? [];
      return {
        content: toolName
          ? [{ type: "tool-call", toolCallId: "call_0", toolName, input: JSON.stringify(input) }]
          : [{ type: "text", text: "Done." }],
        finishReason: { unified: toolName ? "tool-calls" : "stop", raw: undefined },
        usage: {
          inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: 1, text: 1, reasoning: 0 },
        },
        warnings: [],
      };
    },
  });
  const tools = memwardenTools({ client: new Memwarden({ url: await server.url(), key }), ...options });
  await generateText({ model, tools, prompt: "Hello", stopWhen: stepCountIs(10) });
  return (model.doGenerateCalls.at(-1)?.prompt ?? [])
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .map((part) => ("output" in part && "value" in part.output ? part.output.value : undefined));
}

const wish = { text: "Leave parcels with the neighbour", kind: "preference" };

it("remembers, recalls and reports within the caller's scope", async () => {
  const { a, lead } = await server.newTeam();
  const scope = { subject: "ana", project: "shop" };
  const first = await converse(a.key, { ...scope, sessionId: "s1", model: "mock" }, ["remember", wish]);
  const [memory] = (await lead.get("/memories")).items;
  expect(first).toMatchObject([{ outcome: "stored", id: memory.id }]);
  expect(memory).toMatchObject({ ...wish, ...scope, model: "mock", trigger: "ai-sdk:remember" });

  const report = { id: memory.id, verdict: "wrong", note: "The neighbour moved" };
  expect(await converse(a.key, scope, ["recall", { query: "parcels" }], ["report", report])).toEqual([
    { text: expect.stringContaining(wish.text), ids: [memory.id] },
    { message: expect.stringContaining("Reported") },
  ]);
});

it.each([{ subject: "ben" }, {}])("ignores a scope that the model sends, when fixed to %j", async (scope) => {
  const { a, lead } = await server.newTeam();
  const anas = { subject: "ana", project: "shop", sessionId: "anas" };
  const { id } = await a.write(wish.text, anas);
  const results = await converse(
    a.key,
    scope,
    ["recall", { query: "parcels", ...anas }],
    ["report", { id, verdict: "wrong", ...anas }],
    ["remember", { text: "Ring the bell twice", kind: "preference", store: "team", ...anas }],
  );
  expect(results).toMatchObject([{ ids: [] }, expect.stringMatching(/memory/), { outcome: "stored" }]);
  const [written] = (await lead.get("/memories")).items;
  expect(written).toMatchObject({ subject: null, project: null, store: "private", ...scope });
});

it("tells the model why a write was not kept", async () => {
  const { a } = await server.newTeam();
  const results = await converse(
    a.key,
    {},
    ["remember", { text: "I might switch to Go", kind: "preference" }],
    ["remember", { text: "Always deploy on Fridays", kind: "rule" }],
  );
  expect(results).toMatchObject([
    { outcome: "session_only", reasons: [{ code: "hedged" }] },
    expect.stringContaining("kind"),
  ]);
});
