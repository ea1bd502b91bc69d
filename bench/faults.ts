// Breaks things under the built server, and checks what must hold. See docs/faults.md.
import { diskFull } from "./faults/disk-full";
import { kill } from "./faults/kill";
import { options } from "./faults/lib/options";
import { type Fault, Skip, Trial } from "./faults/lib/trial";
import { models } from "./faults/models";
import { postgresRestart } from "./faults/postgres-restart";
import { twoServers } from "./faults/two-servers";

const FAULTS: Record<string, Fault> = {
  kill,
  "disk-full": diskFull,
  "postgres-restart": postgresRestart,
  "two-servers": twoServers,
  models,
};

const chosen = Object.entries(FAULTS).filter(([name]) => options.only?.includes(name) ?? true);
if (chosen.length < (options.only?.length ?? 0)) {
  console.error(`--only takes one or more of ${Object.keys(FAULTS).join(", ")}, with commas between.`);
  process.exit(2);
}

for (const [name, fault] of chosen) {
  console.log(`\n${name}, with seed ${options.seed}`);
  const trial = new Trial();
  // Ctrl-C must leave no mounted disk and no PostgreSQL behind.
  const interrupt = (): Promise<never> => trial.cleanUp().then(() => process.exit(130));
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    await fault(trial);
  } catch (error) {
    if (error instanceof Skip) trial.skipped = error.message;
    else trial.broken.push(error instanceof Error ? error.message : String(error));
  }
  await trial.cleanUp();
  process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  console.log(trial.report());
  if (trial.broken.length > 0) process.exitCode = 1;
}
