// The embedded database on a small disk, which something else fills.
import { spawnSync } from "node:child_process";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Server } from "../../e2e/support/server";
import { Crew, USUAL_TASKS } from "./lib/crew";
import { inspectCopy, startAgain } from "./lib/embedded";
import { options } from "./lib/options";
import { isDreamRunning } from "./lib/traffic";
import { Skip, type Trial, until } from "./lib/trial";

const MB = 2 ** 20;
const REFUSALS_A_ROUND = 30;
const NAMES_CAUSE_AND_REMEDY = /disk.* full.*Free .*space/;

export async function diskFull(trial: Trial): Promise<void> {
  const rounds = options.rounds({ full: 10, short: 2 });
  const server = trial.newServer();
  const disk = mountSmallDisk(trial, server, 200 + 40 * rounds);
  await server.start();
  const crew = new Crew(trial, server);
  const { traffic } = crew;
  await crew.start([...USUAL_TASKS, (worker) => worker.uploadBulk()]);
  await traffic.flows(["write", "import", "upload"]);

  async function fillUntilRefused(spare: number): Promise<void> {
    const refusals = (): number => traffic.failures.filter(({ status }) => status !== 409).length;
    const before = refusals();
    disk.fill(spare);
    await until("the full disk was noticed", () => refusals() >= before + REFUSALS_A_ROUND);
  }

  for (let round = 1; round <= rounds; round++) {
    // With no room, a table cannot grow. With less than the log's 16 MB, PostgreSQL panics at its next file.
    await fillUntilRefused(round % 2 ? 12 * MB + trial.dice.below(3 * MB) : trial.dice.below(MB / 8));
    const health = await fetch(`${server.url}/api/v1/health`);
    trial.count(health.ok ? "rounds in which only writing failed" : "rounds in which the database stopped");
    disk.free();
    const ms = await traffic.flows(["write", "import", "upload", "recall"]);
    trial.longest("longest recovery without a restart, ms", ms);
  }
  trial.expect(
    traffic.failures.every(({ status }) => status !== 0),
    "The server stopped answering.",
  );

  // Somebody's first thought is a restart, which may fail but must say why and harm nothing.
  await fillUntilRefused(0);
  traffic.isHeld = true;
  await server.kill();
  const logged = trial.log.length;
  await startAgain(server).catch(() =>
    until("a start on the full disk said why it failed", () => /space/.test(trial.log.slice(logged).join())),
  );
  await server.kill();
  disk.free();
  await startAgain(server);
  traffic.isHeld = false;

  await crew.finish();
  await server.kill();
  await inspectCopy(server, (query) => crew.inspect(query));
  traffic.judge(
    (failure) =>
      failure.status === 0 ||
      isDreamRunning(failure) ||
      (failure.status === 503 && NAMES_CAUSE_AND_REMEDY.test(failure.message)),
  );
}

function mountSmallDisk(trial: Trial, server: Server, megabytes: number) {
  const { home } = server;
  const mount = spawnSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", home]);
  if (mount.status !== 0)
    throw new Skip(`It needs Linux and the right to mount a tmpfs. ${mount.error?.message ?? mount.stderr}`);
  trial.atEnd(() => server.kill().then(() => spawnSync("umount", [home])));
  const ballast = join(home, "ballast");
  return {
    fill(spare: number): void {
      const { bavail, bsize } = statfsSync(home);
      try {
        writeFileSync(ballast, Buffer.alloc(Math.max(0, bavail * bsize - spare)));
      } catch (error) {
        // The server wrote meanwhile.
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
    },
    free: (): void => rmSync(ballast),
  };
}
