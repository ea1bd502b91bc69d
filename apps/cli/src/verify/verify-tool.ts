import type { Memwarden, Verification, VerifiedCheck, VerifyInput } from "@memwarden/client";
import { clientFor, personConnection, requireAgentConnection } from "../account/clients";
import { type Connection, savedConnection } from "../config/agent-connection";
import { readConfig } from "../config/read-config";
import { planAdding } from "../connect/file-changes";
import { TOOL_NAMES } from "../connect/tools";
import { EXIT, hasStatus } from "../terminal/failure";
import { oneLine, type Report } from "../terminal/report";
import { describeCheck, QUESTIONS } from "./describe-check";

type Outcome = Partial<Verification> & Pick<Verification, "ok" | "checks">;

export async function verifyTool(tool: string | undefined, input: VerifyInput): Promise<Report> {
  const connection = connectionOf(tool);
  const client = clientFor(connection);
  const outcome = await run(client, input);
  const setup = setupProblem(connection);
  const ok = outcome.ok && !setup;

  const { agent, checks } = outcome;
  const place = input.project ? `in the project ${input.project}` : "with no project";
  const tally = (["passed", "failed", "skipped"] as const)
    .map((status) => ({ status, count: checks.filter((check) => check.status === status).length }))
    .flatMap(({ status, count }) => (count > 0 ? `${count} ${status}` : []));
  return {
    json: { ...outcome, ok, url: client.url, setup: setup ?? null },
    lines: [
      agent && oneLine(`The agent "${agent.name}", with its key for ${outcome.tool}, ${place}:`).concat("\n"),
      ...checks.flatMap((check) => describeCheck(check, client.url)),
      "",
      `${tally.join(", ")}.`,
      setup,
    ],
    exitCode: ok ? 0 : EXIT.failed,
  };
}

/** A tool that was named is tested with its own key, whatever MEMWARDEN_KEY holds. */
function connectionOf(tool: string | undefined): Connection {
  const saved = Object.entries(readConfig().keys).find(([name]) => name === tool)?.[1];
  return saved ? savedConnection(saved) : requireAgentConnection(tool);
}

async function run(client: Memwarden, input: VerifyInput): Promise<Outcome> {
  try {
    return await withClues(await client.verify(input), client.url);
  } catch (error) {
    if (!hasStatus(error, 401) && !hasStatus(error, 403)) throw error;
    const refusal = { status: "failed", code: "key_refused", message: error.message } as const;
    const questions = Object.keys(QUESTIONS) as VerifiedCheck["question"][];
    return {
      ok: false,
      checks: questions.map((question) => ({ question, ...refusal, traceIds: [], clues: [] })),
    };
  }
}

/** A key learns nothing of what it may not read. The person at the terminal may, with their own login. */
async function withClues(verification: Verification, url: string): Promise<Verification> {
  const login = personConnection();
  const person = login && clientFor(login);
  if (person?.url !== url || verification.checks.every((check) => check.status === "passed"))
    return verification;
  // The result stands without them, as when the key is of somebody else's agent.
  const latest = await person.latestVerification(verification.keyId).catch(() => undefined);
  return latest?.verification?.createdAt === verification.createdAt ? latest.verification : verification;
}

/** A key that works is of no use to a tool whose settings no longer lead to it. */
function setupProblem({ key }: Connection): string | undefined {
  const { keys } = readConfig();
  const tool = TOOL_NAMES.find((name) => keys[name]?.key === key);
  const stale = tool && planAdding(tool).find(({ action }) => action !== "keep");
  return (
    stale &&
    `The tool's settings in ${stale.path} are missing or out of date. Run \`memwarden connect ${tool}\`.`
  );
}
