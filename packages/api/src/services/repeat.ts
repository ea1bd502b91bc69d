import { setTimeout } from "node:timers/promises";

/** Runs background work with a pause between runs, for as long as something else keeps the process alive. */
export async function repeat(pauseMs: number, work: () => Promise<void>): Promise<never> {
  for (;;) {
    await setTimeout(pauseMs, undefined, { ref: false });
    await work().catch((error: unknown) => console.error(error));
  }
}
