import { setTimeout } from "node:timers/promises";
import type { Server } from "../../../e2e/support/server";
import { Dice } from "../../lib/dice";
import { ACKNOWLEDGED, CONSISTENT, FINISHED, type Query } from "./invariants";
import { Ledger } from "./ledger";
import { Traffic } from "./traffic";
import { type Trial, until } from "./trial";
import { Worker } from "./worker";

export type Task = (worker: Worker) => Promise<unknown>;

const LAST_DREAM_SECONDS = 20;

const anyWrite: Task = (worker) =>
  worker.dice.any([() => worker.write(), () => worker.update(), () => worker.writeBatch()])();

/** One agent for each. Between them they keep every kind of request in flight. */
export const USUAL_TASKS: Task[] = [
  anyWrite,
  (worker) => worker.proposeAndApprove(),
  (worker) => worker.import(),
  (worker) => worker.converse().then(() => worker.dream()),
  (worker) => worker.write().then(() => worker.recall()),
];

/** The agents of a trial, with their traffic and their ledger. */
export class Crew {
  readonly ledger = new Ledger();
  readonly traffic: Traffic;
  private readonly loops: Promise<void>[] = [];
  private isWorking = true;
  private hired = 0;

  constructor(
    private readonly trial: Trial,
    private readonly server: Server,
    ...otherServers: Server[]
  ) {
    this.traffic = new Traffic(trial, [server, ...otherServers]);
  }

  async hire(): Promise<Worker> {
    const { trial, server, traffic, ledger } = this;
    const seat = this.hired++;
    const { key } = await server.newAgent(`agent-${seat}`);
    const place = { traffic, ledger, leadKey: server.leadToken, expect: trial.expect.bind(trial) };
    return new Worker(place, key, seat, new Dice(trial.dice.below(2 ** 31)));
  }

  /** Hires an agent for each task, which repeats it until `finish`. */
  async start(tasks: Task[]): Promise<void> {
    const hired: [Worker, Task][] = [];
    for (const task of tasks) hired.push([await this.hire(), task]);
    this.loops.push(...hired.map(([worker, task]) => this.repeat(worker, task)));
  }

  /** Lets each agent end what it began, then has a dream read the sessions that are left. */
  async finish(): Promise<void> {
    this.isWorking = false;
    let hasEnded = false;
    void Promise.all(this.loops).then(() => {
      hasEnded = true;
    });
    await until("the agents' last requests were answered", () => hasEnded);
    const dreamer = await this.hire();
    // Not until one ends: comparing all that 50 agents wrote would take longer than the trial.
    await until(
      "a dream found no session left to read",
      async () => (await dreamer.dream(LAST_DREAM_SECONDS))?.sessions === 0,
      500,
    );
    this.trial.figures["acknowledgements checked"] = this.ledger.size;
  }

  /** Looks for rows that break an invariant. */
  async inspect(query: Query): Promise<void> {
    const ledger = [JSON.stringify(this.ledger)];
    const checks = { ...ACKNOWLEDGED, ...CONSISTENT, ...(this.isWorking ? {} : FINISHED) };
    for (const [problem, sql] of Object.entries(checks)) {
      const rows = await query(sql, sql.includes("$1") ? ledger : []);
      this.trial.expect(rows.length === 0, `${problem}: ${rows.length}, such as ${JSON.stringify(rows[0])}`);
    }
  }

  private async repeat(worker: Worker, task: Task): Promise<void> {
    try {
      while (this.isWorking) await task(worker).then(() => setTimeout(1));
    } catch (error) {
      this.trial.expect(this.trial.broken.length > 0, String(error));
    }
  }
}
