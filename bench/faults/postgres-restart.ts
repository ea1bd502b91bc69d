// PostgreSQL stops and starts under a busy server.
import { setTimeout } from "node:timers/promises";
import { Crew, USUAL_TASKS } from "./lib/crew";
import { checkPages } from "./lib/invariants";
import { options } from "./lib/options";
import { startPostgres } from "./lib/postgres";
import { isDreamRunning } from "./lib/traffic";
import type { Trial } from "./lib/trial";

export async function postgresRestart(trial: Trial): Promise<void> {
  const postgres = await startPostgres(trial);
  const server = await trial.newServer({ DATABASE_URL: postgres.url }).start();
  const crew = new Crew(trial, server);
  const { traffic } = crew;
  const { key } = await server.newAgent("visitor");
  await crew.start(USUAL_TASKS);
  await traffic.flows(["write", "approval", "import", "dream", "recall"]);

  const headers = { authorization: `Bearer ${key}` };
  const doors: [string, RequestInit?][] = [
    ["/api/v1/health"],
    ["/api/v1/memories", { headers }],
    ["/api/trpc/stores.list", { headers }],
    ["/api/mcp", { method: "POST", headers, body: '{"jsonrpc": "2.0", "id": 1, "method": "ping"}' }],
  ];
  for (let round = 1; round <= options.rounds({ full: 40, short: 2 }); round++) {
    const mode = round % 2 ? "fast" : "immediate";
    await setTimeout(trial.dice.below(1_000));
    await postgres.stop(mode);
    trial.count(`stops: ${mode}`);
    for (const [path, request] of doors) {
      const { status } = await fetch(server.url + path, request);
      trial.expect(status === 503, `${path} answered ${status} while PostgreSQL was down.`);
    }
    await setTimeout(trial.dice.below(1_000));
    await postgres.start();
    trial.longest("longest recovery, ms", await traffic.flows(["write", "approval", "import", "recall"]));
  }

  await crew.finish();
  await crew.inspect(postgres.query);
  await checkPages(postgres.query);
  traffic.judge((failure) => failure.status === 503 || isDreamRunning(failure));
}
