import { rewriteDueSummaries } from "@memwarden/engine";
import { afterAll, describe, expect, test } from "vitest";
import { createLanguageModel } from "../services/language-model";
import { readSettings } from "../services/settings";
import { useServer } from "../testing/harness";
import { listen } from "../testing/listen";

const server = useServer();

let reply: string | number = "";
const prompts: string[] = [];
const service = await listen(async (request) => {
  prompts.push(await request.text());
  if (typeof reply === "number")
    return Response.json(
      { type: "error", error: { type: "limit", message: "Too fast for top-secret-key" } },
      { status: reply },
    );
  return Response.json(
    request.url.endsWith("/messages")
      ? {
          type: "message",
          content: [{ type: "text", text: reply }],
          stop_reason: "end_turn",
          usage: { input_tokens: 1, output_tokens: 1 },
        }
      : { choices: [{ message: { role: "assistant", content: reply }, finish_reason: "stop" }] },
  );
});
afterAll(service.close);

describe.each(["openai", "anthropic"])("a summary by a model behind the %s API", (api) => {
  async function sessionWithModel() {
    const settings = {
      MEMWARDEN_LLM_API: api,
      MEMWARDEN_LLM_URL: `${service.url}/v1`,
      MEMWARDEN_LLM_MODEL: "small",
      MEMWARDEN_LLM_KEY: "top-secret-key",
    };
    const { system } = server.services();
    system.model = createLanguageModel(readSettings(settings));
    const { a, lead } = await server.newTeam();
    const say = (text: string) => a.post("/sessions/s/turns", { turns: [{ role: "user", text }] });
    await say("Migrate the invoice export to the new queue.");
    const contextAfterWork = async () => {
      server.advanceDays(1);
      await rewriteDueSummaries(system);
      return a.get("/sessions/s/context");
    };
    return {
      lead,
      say,
      contextAfterWork,
      stored: () => server.db().session.findFirstOrThrow({ where: { agentId: a.id } }),
    };
  }

  test("replaces the extractive one, and is given only what is new next time", async () => {
    const { say, contextAfterWork } = await sessionWithModel();
    reply = '```json\n{"summary": "Moving invoices to the queue."}\n```';
    expect(await contextAfterWork()).toMatchObject({
      summary: "Moving invoices to the queue.",
      summaryError: null,
    });

    await say("Use the batch endpoint.");
    await contextAfterWork();
    expect(prompts.at(-1)).toMatch(/Moving invoices.*batch endpoint/);
    expect(prompts.at(-1)).not.toContain("Migrate the invoice");
    const calls = prompts.length;
    await contextAfterWork();
    expect(prompts).toHaveLength(calls);
  });

  test.each([
    ['{"summary": "Moving invoi', /cut off/],
    [429, /status 429: Too fast for …/],
    ["", /nothing/],
  ])("that answers %j fails visibly, is not marked done, and is retried", async (broken, error) => {
    const { lead, contextAfterWork, stored } = await sessionWithModel();
    reply = broken;
    expect(await contextAfterWork()).toMatchObject({
      summary: expect.stringContaining("invoice export"),
      summaryError: expect.stringMatching(error),
    });
    expect(await stored()).toMatchObject({
      rewrittenTurns: 0,
      rewriteFailures: 1,
      rewriteDueAt: expect.any(Date),
    });
    expect((await lead.trpc.team.overview({})).failingSummaries).toBe(1);

    reply = '{"summary": "Moving invoices."}';
    expect(await contextAfterWork()).toMatchObject({ summary: "Moving invoices.", summaryError: null });
    expect(await stored()).toMatchObject({ rewrittenTurns: 1, rewriteDueAt: null });
  });
});
