import type { Command } from "@commander-js/extra-typings";
import type { Health, Me } from "@memwarden/client";
import { clientFor, notLoggedIn, widestConnection } from "../account/clients";
import { describeHolder } from "../account/describe-holder";
import { type Connection, savedConnection, serverUrl } from "../config/agent-connection";
import { hooksAreOn, isEnabled } from "../config/hooks-are-on";
import { readConfig } from "../config/read-config";
import { planAdding } from "../connect/file-changes";
import { TOOL_NAMES, type ToolName } from "../connect/tools";
import { namesIn } from "../hook/own-files";
import { listSpool, spoolPath } from "../hook/spool/spool";
import { findRepository } from "../project/repository";
import { describeFailure, Failure } from "../terminal/failure";
import { count, type Report, type Show } from "../terminal/report";

type Problem = ReturnType<typeof describeFailure>;

export function addStatus(program: Command, show: Show): void {
  program
    .command("status")
    .description("check the server, the login, this repository and each connected tool")
    .action(async () => show(await status()));
}

async function status(): Promise<Report> {
  const config = readConfig();
  const own = widestConnection();
  const url = own?.url ?? serverUrl(config);
  const [server, who, tools] = await Promise.all([
    attempt(() => clientFor({ url, key: "" }).health()),
    attempt(() => (own ? clientFor(own).me() : Promise.reject(notLoggedIn()))),
    Promise.all(TOOL_NAMES.flatMap((tool) => (config.keys[tool] ? checkTool(tool, config.keys[tool]) : []))),
  ]);
  const repository = findRepository(process.cwd());
  const hooksOn = hooksAreOn(repository);
  const [spooled, refused] = [listSpool().length, namesIn(spoolPath("refused")).length];
  const problem = [server, who, ...tools].find((check) => check.problem)?.problem;

  const hooksOff = config.paused
    ? "paused; `memwarden resume` starts them"
    : "off here; `memwarden enable` turns them on in a repository";
  const rows = [
    ["Server", server.value ? `${url} is up (${server.value.database} database)` : server.problem?.message],
    ...(server.value ? [["Recall", describeRecall(server.value.embeddings)]] : []),
    ["You", who.value ? describeHolder(who.value) : server.problem ? "unknown" : who.problem?.message],
    [
      "Project",
      repository
        ? (repository.project ?? "none until the first commit or remote")
        : "none: not in a git repository",
    ],
    ["Hooks", hooksOn ? "on here" : hooksOff],
    ...tools.map(({ tool, value, problem }) => [tool, problem?.message ?? `connected as "${value?.name}"`]),
    ...(tools.length === 0 ? [["Tools", "none; `memwarden connect <tool>` adds one"]] : []),
    [
      "Spool",
      `${count(spooled, "upload")} waiting${refused ? `, and ${refused} refused in ${spoolPath("refused")}` : ""}`,
    ],
  ];
  return {
    json: {
      ok: !problem,
      url,
      server: server.value ?? null,
      me: who.value ?? null,
      project: repository?.project ?? null,
      enabled: isEnabled(config, repository),
      paused: config.paused,
      hooksOn,
      tools: tools.map(({ tool, value, problem }) => ({
        tool,
        agent: value?.name ?? null,
        problem: problem?.message ?? null,
      })),
      spooled,
      refused,
      ...(problem && { code: problem.code, message: problem.message }),
    },
    lines: rows.map(([name = "", text]) => `${name.padEnd(13)}${text}`),
    note: problem && `Not all is well. ${problem.message}`,
    exitCode: problem?.exitCode,
  };
}

async function checkTool(
  tool: ToolName,
  saved: Connection,
): Promise<{ tool: ToolName; value?: Me; problem?: Problem }> {
  const check = await attempt(async () => {
    const holder = await clientFor(savedConnection(saved)).me();
    const stale = planAdding(tool).find(({ action }) => action !== "keep");
    if (stale) throw new Failure("failed", `Its settings in ${stale.path} are missing or out of date.`);
    return holder;
  });
  if (check.problem && ["UNAUTHORIZED", "FAILED"].includes(check.problem.code)) {
    check.problem.message += ` Run \`memwarden connect ${tool}\`.`;
  }
  return { tool, ...check };
}

async function attempt<Value>(check: () => Promise<Value>): Promise<{ value?: Value; problem?: Problem }> {
  try {
    return { value: await check() };
  } catch (error) {
    return { problem: describeFailure(error) };
  }
}

function describeRecall({ state, pending }: Health["embeddings"]): string {
  if (state === "off") return "by keyword only: embeddings are off";
  if (state !== "ready") return `by keyword only: the embedding model is ${state}`;
  return `by meaning and keyword${pending > 0 ? `; ${count(pending, "text")} still to embed` : ""}`;
}
