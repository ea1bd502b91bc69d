export interface Timing {
  "p50 ms": number;
  "p95 ms": number;
  "p99 ms": number;
}

/** Runs `call` one at a time, and times each run after the warm-up. */
export async function timeEach(runs: number, call: () => Promise<unknown>, warmUp = 50): Promise<Timing> {
  const times: number[] = [];
  for (let run = -warmUp; run < runs; run++) {
    const startedAt = performance.now();
    await call();
    if (run >= 0) times.push(performance.now() - startedAt);
  }
  return summarise(times);
}

export function summarise(times: number[]): Timing {
  times.sort((first, second) => first - second);
  const at = (share: number): number => Number(times[Math.ceil(share * times.length) - 1]?.toFixed(1));
  return { "p50 ms": at(0.5), "p95 ms": at(0.95), "p99 ms": at(0.99) };
}
