// Two servers on one PostgreSQL, with each request going to the other than the last.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import type { Server } from "../../e2e/support/server";
import { Crew, type Task } from "./lib/crew";
import { checkPages, type Query } from "./lib/invariants";
import { mockEmbeddings, mockLanguageModel } from "./lib/mock-service";
import { options } from "./lib/options";
import { startPostgres } from "./lib/postgres";
import { isDreamRunning } from "./lib/traffic";
import { type Trial, until } from "./lib/trial";

const AGENTS = 50;
const LONGEST_THOUGHT_MS = 2_000;
const SAMPLES = 40;
/** A shorter run is still warming up, so its memory is shown but not judged. */
const JUDGED_FROM_MINUTES = 5;
const MAX_GROWTH = 1.2;

const ordinaryDay: Task = async (worker) => {
  await worker.think(LONGEST_THOUGHT_MS);
  await worker.dice.skewed<() => Promise<unknown>>([
    () => worker.recall(),
    () => worker.write(),
    () => worker.update("team"),
    () => worker.proposeAndApprove(2),
    () => worker.writeTwice(),
    () => worker.update(),
    () => worker.converse(),
    () => worker.writeBatch(),
  ])();
};
const nowAndThen: Task = (worker) =>
  worker
    .import()
    .then(() => Promise.all([worker.dream(), worker.dream()]))
    .then(() => setTimeout(5_000));

export async function twoServers(trial: Trial): Promise<void> {
  const minutes = options.minutes({ full: 10, short: 0.3 });
  const postgres = await startPostgres(trial);
  const [embeddings, model] = [await mockEmbeddings().start(trial), await mockLanguageModel().start(trial)];
  const settings: Record<string, string> = {
    DATABASE_URL: postgres.url,
    MEMWARDEN_SECRET: randomBytes(32).toString("hex"),
    MEMWARDEN_EMBEDDINGS: embeddings.url,
    MEMWARDEN_LLM_URL: model.url,
    MEMWARDEN_LLM_MODEL: "mock",
  };
  const first = trial.newServer(settings);
  const servers = [first, trial.newServer({ ...settings, MEMWARDEN_INIT_TOKEN: first.leadToken })] as const;
  // At once, so that they race to migrate and to create the team, and later poll for jobs in step.
  await Promise.all(servers.map((server) => server.start()));
  const jobs = await watchJobs(postgres.query);
  const crew = new Crew(trial, ...servers);
  await crew.start([nowAndThen, ...Array<Task>(AGENTS - 1).fill(ordinaryDay)]);
  await trustHalf(postgres.query);

  const memory = servers.map((): number[] => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    await jobs.makeDue();
    await setTimeout((minutes * 60_000) / SAMPLES);
    for (const [index, server] of servers.entries()) memory[index]?.push(residentMegabytes(server));
  }
  await crew.finish();
  await until("the due job was done", jobs.areDone, 500);
  await until("every text had its vector", () => hasNoBacklog(first), 500);

  await crew.inspect(postgres.query);
  await checkPages(postgres.query);
  // An approval loses to its twin, or to a newer value.
  crew.traffic.judge((one) => isDreamRunning(one) || (one.kind === "approval" && one.status === 409));
  await jobs.judge(trial);
  // Only the queue embeds a turn, and only the summary's job sends "summary".
  const turns = embeddings.requests.flatMap(({ input }) => input.filter((text) => /^Understood/.test(text)));
  const prompts = model.requests.map(({ messages }) => JSON.stringify(messages));
  const summaries = prompts.filter((prompt) => prompt.includes("running summary"));
  for (const [job, done] of Object.entries({ "turns embedded": turns, "summaries written": summaries })) {
    trial.figures[job] = done.length;
    trial.expect(new Set(done).size === done.length, `Some work was done twice: ${job}.`);
  }
  for (const [index, series] of memory.entries()) judgeMemory(trial, `server ${index + 1}`, series, minutes);
}

/** Half of the agents write to the team's store unreviewed, and so race each other and the approvals. */
async function trustHalf(query: Query): Promise<void> {
  await query(`
    INSERT INTO store_grant (id, "storeId", "agentId", access, "createdAt")
    SELECT 'grt_' || agent.id, store.id, agent.id, 'write', now() FROM agent, store
    WHERE store.name = 'team' ORDER BY agent.name LIMIT ${AGENTS / 2}`);
}

/** Upkeep is hourly, so this makes it due again whenever it is done. A trigger notes each run that ends. */
async function watchJobs(query: Query) {
  await query(`
    CREATE TABLE job_run (name text, report jsonb);
    CREATE FUNCTION note_run() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN INSERT INTO job_run VALUES (NEW.name, NEW.report); RETURN NEW; END';
    CREATE TRIGGER noted AFTER UPDATE OF "lastRunAt" ON job FOR EACH ROW EXECUTE FUNCTION note_run()`);
  const isDone = `"dueAt" > (now() AT TIME ZONE 'UTC') + interval '30 minutes'`;
  const longAgo = "'2000-01-01'";
  let due = 0;
  return {
    async makeDue(): Promise<void> {
      const made = await query(`
        INSERT INTO job ("teamId", name, "dueAt") SELECT id, 'upkeep', ${longAgo} FROM team
        ON CONFLICT ("teamId", name) DO UPDATE SET "dueAt" = ${longAgo} WHERE job.${isDone} RETURNING name`);
      due += made.length;
    },
    areDone: async (): Promise<boolean> => (await query(`SELECT FROM job WHERE NOT ${isDone}`)).length === 0,
    async judge(trial: Trial): Promise<void> {
      const runs = (await query("SELECT FROM job_run WHERE name = 'upkeep'")).length;
      trial.figures["upkeep: times due, times run"] = `${due}, ${runs}`;
      trial.expect(runs === due, `Upkeep came due ${due} times, and ran ${runs} times.`);
      // Its repairs would hide a broken index from the invariants.
      const repairs = await query("SELECT FROM job_run WHERE (report ->> 'reindexed')::int > 0");
      trial.expect(repairs.length === 0, "Upkeep found something to repair in the index.");
    },
  };
}

async function hasNoBacklog({ lead }: Server): Promise<boolean> {
  return (await lead.send<{ embeddings: { pending: number } }>("GET", "/health")).embeddings.pending === 0;
}

function residentMegabytes({ pid }: Server): number {
  return Math.round(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1_024);
}

/** The first quarter of the run is for warming up. Medians smooth out the garbage collector's saw. */
function judgeMemory(trial: Trial, name: string, series: number[], minutes: number): void {
  const quarter = series.length / 4;
  const medianOf = (index: number): number =>
    series.slice(index * quarter, (index + 1) * quarter).sort((a, b) => a - b)[quarter / 2] ?? 0;
  const [second, last] = [medianOf(1), medianOf(3)];
  trial.figures[`${name}: RSS, MB`] = series.join(" ");
  trial.figures[`${name}: median RSS of the second and last quarter`] = `${second}, ${last}`;
  if (minutes >= JUDGED_FROM_MINUTES)
    trial.expect(last <= second * MAX_GROWTH, `The memory of ${name} grew from ${second} to ${last} MB.`);
}
