import { answersInTime, embedderStatus, type System } from "@memwarden/engine";
import type { Trouble } from "./degradation";
import type { Degradations } from "./degradations";

/** A service may charge for each probe. */
const PROBE_PAUSE_MS = 5_000;

/** The embedder knows when it fails. Whether it is too slow for a recall is found out by asking it. */
export class EmbeddingWatch {
  private isSuspect = true;
  private probeAt = 0;

  constructor(
    private readonly system: System,
    private readonly degradations: Degradations,
  ) {}

  /** One late answer proves little: the text may have been long, or this thread busy. */
  suspect(): void {
    this.isSuspect = true;
  }

  async check(): Promise<void> {
    const { system, degradations } = this;
    const status = embedderStatus(system);
    const known = degradations.of("embeddings");
    if (status?.state === "unavailable") {
      this.probeAt = 0;
      degradations.note("embeddings", { cause: status.fault ?? "down", detail: status.problem });
    } else if (status?.state !== "ready") degradations.note("embeddings", undefined);
    else if ((this.isSuspect || known) && system.now().getTime() >= this.probeAt) {
      this.isSuspect = false;
      const trouble = await slownessOf(system);
      this.probeAt = system.now().getTime() + PROBE_PAUSE_MS;
      // The probe may have been what showed it to be down.
      if (embedderStatus(system)?.state === "ready") degradations.note("embeddings", trouble);
    }
  }
}

async function slownessOf(system: System): Promise<Trouble | undefined> {
  return (await answersInTime(system)) || (await answersInTime(system)) ? undefined : { cause: "slow" };
}
