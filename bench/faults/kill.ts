// kill -9 at seeded moments, on the embedded database.
import { setTimeout } from "node:timers/promises";
import type { Server } from "../../e2e/support/server";
import { query as ask } from "../lib/trpc";
import { Crew, USUAL_TASKS } from "./lib/crew";
import { inspectCopy, startAgain } from "./lib/embedded";
import { options } from "./lib/options";
import { type Trial, until } from "./lib/trial";

const TARGETS = ["write", "approval", "import", "dream"] as const;
const LONGEST_RUN_MS = 1_000;
const START_KILLED_EVERY = 10;
const INSPECTED_EVERY = 50;

export async function kill(trial: Trial): Promise<void> {
  const rounds = options.rounds({ full: 200, short: 4 });
  const server = trial.newServer();
  // The first start, which creates and migrates the database.
  await killWhileStarting(trial, server, trial.dice.below(4_000));
  await startAgain(server);
  const crew = new Crew(trial, server);
  const { traffic } = crew;
  await crew.start(USUAL_TASKS);

  let startMs = 2_000;
  for (let round = 1; round <= rounds; round++) {
    const target = TARGETS[round % TARGETS.length] ?? "write";
    const isInFlight = (): boolean => traffic.inFlight[target] > 0;
    await traffic.flows(["write"]);
    // A dream's request waits a while for its turn, and a kill before then would cut nothing short.
    await until(
      `a request was in flight (${target})`,
      target === "dream" ? () => isDreaming(server) : isInFlight,
    );
    await setTimeout(trial.dice.below(LONGEST_RUN_MS));
    await until(`a request was in flight (${target})`, isInFlight, 1);
    traffic.isHeld = true;
    const hit = TARGETS.filter((kind) => traffic.inFlight[kind] > 0);
    await server.kill();
    trial.count("kills under load");
    for (const kind of hit) trial.count(`kills with a request in flight: ${kind}`);

    if (round % INSPECTED_EVERY === 0) await inspectCopy(server, (query) => crew.inspect(query));
    // While it replays the log of the last kill.
    if (round % START_KILLED_EVERY === 1)
      await killWhileStarting(trial, server, trial.dice.random() * startMs);
    const since = performance.now();
    await startAgain(server);
    startMs = performance.now() - since;
    trial.longest("longest start after a kill, ms", startMs);
    traffic.isHeld = false;
  }

  await crew.finish();
  await server.kill();
  await inspectCopy(server, async (query) => {
    await crew.inspect(query);
    const cutShort = await query(`SELECT FROM changeset WHERE type = 'dream' AND "endedAt" IS NULL`);
    trial.figures["dreams cut short"] = cutShort.length;
  });
  // One agent dreams, so a 409 would mean that a dead server's dream still blocks the next.
  traffic.judge(({ status }) => status === 0);
}

async function isDreaming(server: Server): Promise<boolean> {
  const dreams = await ask<{ items: { running: boolean }[] }>({ server, lead: server.lead }, "dreams.browse");
  return dreams.items.some(({ running }) => running);
}

async function killWhileStarting(trial: Trial, server: Server, afterMs: number): Promise<void> {
  const isReady = startAgain(server).then(
    () => true,
    () => false,
  );
  const early = await Promise.race([isReady, setTimeout(afterMs)]);
  trial.expect(early !== false, "The server stopped by itself while it started.");
  await server.kill();
  if (!(await isReady)) trial.count("kills during a start");
}
