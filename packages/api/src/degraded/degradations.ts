import { log } from "@memwarden/log";
import { type Degradation, MEANINGS, type Part, REMEDIES, type Trouble } from "./degradation";

/** What this server is doing without, as far as it has seen. */
export class Degradations {
  private readonly open = new Map<Part, Degradation>();

  constructor(private readonly now: () => Date) {}

  /** No trouble means that the part works. A change of cause keeps the time at which the trouble began. */
  note(part: Part, trouble: Trouble | undefined): void {
    const earlier = this.open.get(part);
    if (!trouble) {
      if (this.open.delete(part)) log.info({ part }, "recovered");
      return;
    }
    const { cause } = trouble;
    const words = { meaning: MEANINGS[part], remedy: REMEDIES[part][cause] };
    this.open.set(part, { part, ...trouble, since: earlier?.since ?? this.now(), ...words });
    if (earlier?.cause !== cause) log.warn({ part, cause, ...words }, "degraded");
  }

  of(part: Part): Degradation | undefined {
    return this.open.get(part);
  }

  list(): Degradation[] {
    return [...this.open.values()];
  }
}
