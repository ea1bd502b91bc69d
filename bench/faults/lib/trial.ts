import { setTimeout } from "node:timers/promises";
import { Server } from "../../../e2e/support/server";
import { Dice } from "../../lib/dice";
import { options } from "./options";

/** This only catches hangs, so that a busy machine reaches the same verdict as a quiet one. */
export const PATIENCE_MS = 240_000;
const LOG_LINES_SHOWN = 40;

export type Fault = (trial: Trial) => Promise<void>;

/** This machine cannot stage the fault. */
export class Skip extends Error {}

/** One run of one fault: what it started, what it measured, and what did not hold. */
export class Trial {
  readonly dice = new Dice(options.seed);
  readonly figures: Record<string, string | number> = {};
  readonly broken: string[] = [];
  readonly log: string[] = [];
  skipped: string | undefined;
  private readonly undoings: (() => unknown)[] = [];
  private readonly startedAt = performance.now();

  newServer(settings: Record<string, string> = {}): Server {
    const usual = { MEMWARDEN_DREAM_HOUR: "off", MEMWARDEN_LOG_LEVEL: "warn" };
    const server = new Server({ ...usual, ...settings });
    server.onLog = (line) => this.log.push(line);
    this.atEnd(() => server.dispose());
    return server;
  }

  expect(holds: boolean, otherwise: string): void {
    if (!holds && !this.broken.includes(otherwise)) this.broken.push(otherwise);
  }

  count(figure: string, more = 1): void {
    this.figures[figure] = Number(this.figures[figure] ?? 0) + more;
  }

  longest(figure: string, ms: number): void {
    this.figures[figure] = Math.max(Number(this.figures[figure] ?? 0), Math.round(ms));
  }

  atEnd(undo: () => unknown): void {
    this.undoings.push(undo);
  }

  async cleanUp(): Promise<void> {
    for (let undo = this.undoings.pop(); undo; undo = this.undoings.pop())
      await Promise.resolve().then(undo).catch(console.error);
  }

  report(): string {
    if (this.skipped) return `SKIPPED: ${this.skipped}`;
    const figures = { ...this.figures, seconds: Math.round((performance.now() - this.startedAt) / 1_000) };
    const lines = Object.entries(figures).map(([name, value]) => `  ${name.padEnd(56)} ${value}`);
    if (this.broken.length === 0) return [...lines, "HELD"].join("\n");
    const log = ["The end of the servers' log:", ...this.log.slice(-LOG_LINES_SHOWN)];
    return [...log, ...lines, ...this.broken.map((problem) => `BROKEN: ${problem}`)].join("\n");
  }
}

/** Waits for something that must come to pass, and says how many milliseconds it took. */
export async function until(what: string, isSo: () => unknown, pauseMs = 20): Promise<number> {
  const since = performance.now();
  while (!(await isSo())) {
    if (performance.now() - since > PATIENCE_MS) throw new Error(`Gave up waiting until ${what}.`);
    await setTimeout(pauseMs);
  }
  return performance.now() - since;
}
