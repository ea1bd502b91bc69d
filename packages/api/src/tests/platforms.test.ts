import SwaggerParser from "@apidevtools/swagger-parser";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { useServer } from "../testing/harness";
import { PRIVATE } from "../testing/shorthand";

const server = useServer({ MEMWARDEN_ALLOWED_HOSTS: "memory.example.com" });

interface Flat {
  required?: string[];
  properties: Record<string, { type: string; description: string }>;
}
type Content = { content: { "application/json": { schema: Flat } } };
interface Operation {
  operationId: string;
  summary: string;
  requestBody: Content;
  responses: Record<string, Content>;
}
interface Document {
  servers: { url: string }[];
  paths: Record<string, { post: Operation }>;
}

const schemaOf = (part?: Content) => part?.content["application/json"].schema as Flat;

async function post(url: string, key: string | undefined, body?: object) {
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  const response = await fetch(url, { method: "POST", headers, body: body && JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

describe.each([
  { platform: "dify", unset: { string: "", integer: "" } },
  { platform: "coze", unset: { string: "", integer: 0 } },
])("the tool document for $platform", ({ platform, unset }) => {
  const load = async (): Promise<Document> =>
    (await fetch(`${await server.url()}/api/v1/${platform}/openapi.json`)).json();

  /** Calls an operation knowing nothing but the document, and sends every parameter as a platform does. */
  async function importTool(key: string) {
    const { servers, paths } = await load();
    return async (id: string, values: object) => {
      const [path, item] = Object.entries(paths).find(([, one]) => one.post.operationId === id) ?? [];
      const { properties } = schemaOf(item?.post.requestBody);
      const blanks = Object.entries(properties).map(([name, { type }]) => [name, unset[type as "string"]]);
      const answer = await post(`${servers[0]?.url}${path}`, key, {
        ...Object.fromEntries(blanks),
        ...values,
      });
      const promised = { ...schemaOf(item?.post.responses["200"]), additionalProperties: false };
      if (answer.status === 200) expect(new Ajv().validate(promised, answer.body), id).toBe(true);
      return answer;
    };
  }

  test("is valid OpenAPI, within what both importers accept", async () => {
    const document = await load();
    await SwaggerParser.validate(JSON.parse(JSON.stringify(document)));
    expect(document).toMatchObject({
      openapi: "3.0.1",
      servers: [{ url: `${await server.url()}/api/v1/${platform}` }],
    });
    const operations = Object.values(document.paths).map((item) => item.post);
    expect(operations.map((one) => one.operationId)).toEqual(["remember", "recall", "brief", "add_turns"]);
    expect(operations.map((one) => schemaOf(one.requestBody).required)).toEqual([
      ["text"],
      ["query"],
      undefined,
      ["sessionId", "subject"],
    ]);
    for (const { summary, requestBody, responses } of operations) {
      expect([Boolean(summary), Object.keys(responses)]).toEqual([true, ["200"]]);
      for (const field of [requestBody, responses["200"]].flatMap((part) =>
        Object.values(schemaOf(part).properties),
      )) {
        expect(field).toEqual({
          type: expect.stringMatching(/^(string|integer)$/),
          description: expect.any(String),
        });
      }
    }
  });

  test("works as described, and keeps end users apart", async () => {
    const { a, lead } = await server.newTeam();
    const call = async (id: string, values: object) => (await (await importTool(a.key))(id, values)).body;
    const written = await call("remember", {
      text: "The customer prefers window seats",
      subject: 4021,
      why: "None",
    });
    expect(written.outcome).toBe("stored");
    expect(await lead.get(`/memories/${written.id}`)).toMatchObject({
      subject: "4021",
      trigger: platform,
      why: null,
    });

    const recalled = await call("recall", { query: "window seats", subject: "4021", limit: "3" });
    expect(recalled).toMatchObject({ count: 1, text: expect.stringContaining("window seats") });
    expect(await lead.get(`/traces/${recalled.traceId}`)).toMatchObject({ items: [{ id: written.id }] });

    const exchange = {
      sessionId: "c1",
      subject: "4021",
      messageId: "m1",
      user: "Rebook my flight to Lisbon",
      assistant: "Next I'll check Friday's seats.",
    };
    expect([await call("add_turns", exchange), await call("add_turns", exchange)]).toEqual([
      { stored: 2 },
      { stored: 0 },
    ]);
    expect((await call("brief", { subject: "4021" })).text).toMatch(/Lisbon.*window seats/s);

    for (const subject of ["4022", ""]) {
      expect(await call("recall", { query: "window seats", subject })).toMatchObject({ count: 0, text: "" });
      expect((await call("brief", { subject })).text).toBe("");
    }
    expect((await call("brief", { sessionId: "c1" })).message).toContain('"subject"');
    expect((await call("brief", { sessionId: "c1", subject: "4022" })).code).toBe("CONFLICT");
  });

  test("refuses a write that would reach every end user, and a person's token", async () => {
    const { a, lead } = await server.newTeam();
    const call = await importTool(a.key);
    const text = "The customer prefers window seats";
    for (const values of [
      {},
      { subject: "None" },
      { subject: "{{#sys.user_id#}}" },
      { subject: 2 ** 60 },
      PRIVATE,
      { subject_id: "7" },
    ]) {
      const answer = await call("remember", { text, ...values });
      expect(answer, JSON.stringify(values)).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining("subject") },
      });
    }
    expect((await call("add_turns", { sessionId: "c", user: text })).status).toBe(400);
    expect((await call("add_turns", { sessionId: "c", subject: "7" })).body.message).toContain('"user"');
    expect((await (await importTool(lead.key))("remember", { text, subject: "7" })).status).toBe(403);
    expect((await lead.get("/memories")).items).toEqual([]);
    expect((await call("remember", { text: "Checked bags cost 30 euros", store: "team" })).body.outcome).toBe(
      "pending",
    );
  });

  test("names the address by which a proxy or a container reached it", async () => {
    const headers = { host: "memory.example.com", "x-forwarded-proto": "https" };
    const { servers } = await (await server.fetch(`/api/v1/${platform}/openapi.json`, { headers })).json();
    expect(servers).toEqual([{ url: `https://memory.example.com/api/v1/${platform}` }]);
  });
});

describe("Dify's external knowledge", () => {
  const retrieve = async (key: string | undefined, body?: object) =>
    post(`${await server.url()}/api/v1/dify/retrieval`, key, body);
  const asking = (knowledge_id: string, rest = {}) => ({
    knowledge_id,
    query: "refund policy",
    retrieval_setting: { top_k: 5, score_threshold: 0 },
    metadata_condition: null,
    ...rest,
  });
  const where = (name: string, comparison_operator: string, value: unknown) => ({
    metadata_condition: { logical_operator: "and", conditions: [{ name, comparison_operator, value }] },
  });

  async function stocked() {
    const team = await server.newTeam();
    await team.share("The refund policy allows 30 days");
    await team.a.write("Ines got a refund outside the policy", { subject: "ines" });
    await team.lead.post("/documents", {
      domain: "help",
      files: [
        {
          path: "returns.md",
          text: "A refund under the policy goes back to the card that paid for the order.",
        },
      ],
    });
    const contents = async (body: object) => JSON.stringify((await retrieve(team.a.key, body)).body.records);
    return { ...team, contents };
  }

  test("answers records by score, within top_k and the threshold, and traces exactly those", async () => {
    const { a, lead } = await stocked();
    const { records } = (await retrieve(a.key, asking("all"))).body;
    expect(records).toMatchObject([
      { content: expect.stringMatching(/confidence 0.98.*30 days/), metadata: { kind: "fact" } },
      {
        content: expect.stringContaining("back to the card"),
        title: "returns.md",
        metadata: { domain: "help" },
      },
    ]);
    const [best, second] = records.map((record: { score: number }) => record.score);
    expect([1 >= best, best > second, second > 0]).toEqual([true, true, true]);

    for (const retrieval_setting of [{ top_k: 1 }, { top_k: 5, score_threshold: (best + second) / 2 }]) {
      const [only, ...rest] = (await retrieve(a.key, asking("team", { retrieval_setting }))).body.records;
      expect(rest).toEqual([]);
      expect(await lead.get(`/traces/${only.metadata.traceId}`)).toMatchObject({
        trigger: "dify",
        items: [{ id: only.metadata.id }],
      });
    }
  });

  test("serves an end user's memory only where the app names that end user", async () => {
    const { a, contents } = await stocked();
    expect(await contents(asking("all"))).not.toContain("Ines");
    expect(await contents(asking("all", where("subject", "is", "omar")))).not.toContain("Ines");
    expect(await contents(asking("all", where("subject", "is", "ines")))).toContain("Ines");
    expect(await contents(asking("store=private&subject=ines"))).toContain("Ines");
    expect(await contents(asking("domain=help"))).not.toContain("30 days");
    for (const body of [
      asking("subject=omar", where("subject", "is", "ines")),
      asking("all", where("subject", "in", ["ines", "omar"])),
      asking("all", where("subject", "is not", "omar")),
      asking("all", where("subject", "is", "")),
      asking("all", where("author", "is", "a")),
    ]) {
      expect(await retrieve(a.key, body)).toEqual({
        status: 400,
        body: { error_code: 400, error_msg: expect.any(String) },
      });
    }
  });

  test("leaves a notice for a read that can tell it", async () => {
    const { a, lead } = await stocked();
    await lead.post(`/proposals/${(await a.write("Gift cards never expire")).proposalId}/reject`);
    await retrieve(a.key, asking("all"));
    expect((await a.recall("refund")).text).toContain("rejected your proposal");
  });

  test("answers both of Dify's test calls, and uses its error codes", async () => {
    const { a, lead } = await server.newTeam();
    for (const body of [undefined, asking("", { query: "" })]) {
      expect(await retrieve(a.key, body)).toEqual({ status: 200, body: { records: [] } });
    }
    await lead.trpc.stores.create({ name: "board", description: "", defaultAccess: null });
    const failures = [
      await retrieve(undefined),
      await retrieve("mwk_wrong"),
      await retrieve(lead.key),
      ...(await Promise.all(
        ["board", "nowhere", "", "subjet=ines"].map((id) => retrieve(a.key, asking(id))),
      )),
    ];
    expect(failures.map(({ status, body }) => `${status} ${body.error_code}`)).toEqual([
      "403 1001",
      "403 1002",
      "403 1002",
      ...Array(4).fill("404 2001"),
    ]);
  });
});
