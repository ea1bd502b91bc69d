import type { Stage } from "../traces/record-trace";
import type { Dropped } from "../traces/traced";
import type { DropReason } from "../vocabulary";
import type { Candidate } from "./candidate";

/** Collects what each stage of a recall kept and dropped, and how long it took. */
export class Tracer {
  readonly stages: Stage[] = [];
  private readonly misses: Dropped[] = [];
  private readonly startedAt = performance.now();
  private stageStartedAt = this.startedAt;

  endStage(name: Stage["name"], kept: number): void {
    const now = performance.now();
    this.stages.push({ name, kept, ms: now - this.stageStartedAt });
    this.stageStartedAt = now;
  }

  drop(candidate: Candidate, reason: DropReason): void {
    this.misses.push({ ...candidate, reason });
  }

  /** The candidates for which `whyNot`, seeing those kept so far, has no reason. */
  sift(
    candidates: Candidate[],
    whyNot: (candidate: Candidate, kept: Candidate[]) => DropReason | false | undefined,
  ): Candidate[] {
    const kept: Candidate[] = [];
    for (const candidate of candidates) {
      const reason = whyNot(candidate, kept);
      if (reason) this.drop(candidate, reason);
      else kept.push(candidate);
    }
    return kept;
  }

  /** The nearest misses first. */
  get dropped(): Dropped[] {
    return this.misses.toSorted((first, second) => (second.score ?? 0) - (first.score ?? 0));
  }

  get elapsedMs(): number {
    return performance.now() - this.startedAt;
  }
}
