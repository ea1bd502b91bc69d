import { setTimeout } from "node:timers/promises";
import { Stopping } from "@memwarden/engine";
import { log } from "@memwarden/log";

const LONGEST_PAUSE_MS = 10_000;

/** The work that a server does unasked. None of it keeps the process alive. */
export class Background {
  private readonly stopping = new AbortController();
  private readonly loops: Promise<void>[] = [];

  /** For work that cannot give way, such as another process's. */
  readonly signal: AbortSignal = this.stopping.signal;

  /** Runs `work` with a pause between runs, which doubles while it fails. */
  repeat(name: string, pauseMs: number, work: () => Promise<unknown>): void {
    this.loops.push(this.loop(name, pauseMs, work));
  }

  /** Work that gives way calls this between its steps, and so ends at the first one after `stop`. */
  throwIfStopping(): void {
    this.signal.throwIfAborted();
  }

  async stop(): Promise<void> {
    this.stopping.abort(new Stopping());
    await Promise.all(this.loops);
  }

  private async loop(name: string, pauseMs: number, work: () => Promise<unknown>): Promise<void> {
    const { signal } = this;
    for (let pause = pauseMs; !signal.aborted; ) {
      try {
        await setTimeout(pause, undefined, { ref: false, signal });
        await work();
        pause = pauseMs;
      } catch (err) {
        if (!signal.aborted) log.error({ job: name, err }, "background work failed");
        pause = Math.max(pauseMs, Math.min(2 * pause, LONGEST_PAUSE_MS));
      }
    }
  }
}
