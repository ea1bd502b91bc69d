import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { useServer } from "@memwarden/api/testing";
import { describe, expect, it } from "vitest";
import { answer, mockServer } from "../testing/mock-server";

const server = useServer();
const EXAMPLES = fileURLToPath(new URL("../../../../examples", import.meta.url));
const PRIVATE_TO = { ana: /neighbour|teapot/, ben: /Graz|bicycle/ };

/** What the example printed, a section for each session. */
async function runExample(name: string, variables: Record<string, string>): Promise<string[]> {
  const env = { NODE_ENV: "test", MEMWARDEN_URL: await server.url(), ...variables } as const;
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", `${name}.ts`], {
    cwd: EXAMPLES,
    env,
  });
  return stdout.split("\n== ").slice(1);
}

/** An OpenAI-compatible model that recalls on a question, remembers anything else, and repeats the result. */
async function mockModel() {
  const { url, received } = await mockServer((response, { body }) => {
    const { role, content } = JSON.parse(body).messages.at(-1);
    // It also asks for a customer of its own choosing, which must have no effect.
    const input = { query: content, text: content, kind: "preference", subject: "customer-ana" };
    const call = { name: content.endsWith("?") ? "recall" : "remember", arguments: JSON.stringify(input) };
    const choice =
      role === "tool"
        ? { message: { content: `The tool said ${content}` }, finish_reason: "stop" }
        : {
            message: { tool_calls: [{ id: "call_0", type: "function", function: call }] },
            finish_reason: "tool_calls",
          };
    answer(response, 200, { choices: [choice] });
  });
  return { variables: { OPENAI_BASE_URL: url, OPENAI_MODEL: "mock" }, received };
}

describe.each(["without", "with"])("%s a model", (mode) => {
  const start = async () => {
    const { a } = await server.newTeam();
    const model = mode === "with" ? await mockModel() : { variables: {}, received: [] };
    return { variables: { MEMWARDEN_KEY: a.key, ...model.variables }, received: model.received };
  };

  it("the coding assistant resumes its task, and recalls what it was taught", async () => {
    const [first, second] = await runExample("coding-assistant", (await start()).variables);
    expect(first).toContain("Nothing is known yet");
    expect(second).toContain("Raise the timeout");
    expect(second).toContain("Freeze the clock");
    expect(second).toMatch(/^agent .*with pnpm/m);
    expect(second).toMatch(/^agent .*integer cents/m);
  });

  it("no customer gets another's memory", async () => {
    const { variables, received } = await start();
    const [ana, ben, anaAgain, benAgain] = await runExample("customer-service", variables);
    expect(anaAgain).toMatch(/teapot.*^agent [^\n]*neighbour/ms);
    expect(benAgain).toMatch(/bicycle.*^agent [^\n]*Graz/ms);
    expect(`${ana}${anaAgain}`).not.toMatch(PRIVATE_TO.ben);
    expect(`${ben}${benAgain}`).not.toMatch(PRIVATE_TO.ana);

    const seenByModel = received.map(({ body }) =>
      Object.entries(PRIVATE_TO)
        .flatMap(([name, words]) => (words.test(body) ? name : []))
        .join(),
    );
    expect(seenByModel).toEqual(
      mode === "with" ? ["ana", "ana", "ben", "ben", "ana", "ana", "ben", "ben"] : [],
    );
  });
});

it("says what is missing without a key", async () => {
  const stderr = expect.stringMatching(/^Set MEMWARDEN_KEY/);
  await expect(runExample("coding-assistant", {})).rejects.toMatchObject({ code: 1, stderr });
});
