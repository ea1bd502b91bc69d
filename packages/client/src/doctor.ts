import type { CallOptions, Transport } from "./transport";
import type { DoctorCheck } from "./types/operations";

/** For a lead. */
export class Doctor {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** A failed check is in the answer, and is no error. */
  examine(options?: CallOptions): Promise<{ checks: DoctorCheck[] }> {
    return this.#transport.send("GET", "/doctor", { ...options, isJob: true });
  }

  /** Makes the team's indexes agree with its memories. */
  repair(options?: CallOptions): Promise<{ reindexed: number }> {
    return this.#transport.send("POST", "/doctor/repairs", { ...options, isJob: true });
  }
}
