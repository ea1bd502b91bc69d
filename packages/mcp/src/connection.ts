import type { Memwarden, RememberInput, Scope } from "@memwarden/client";

export type Stamp = Pick<RememberInput, "commit" | "timeZone">;

/** What a transport tells the tools. They ask on every call, since a stdio server outlives its settings. */
export interface Connection {
  /** Throws, with the remedy, when there is no agent to act as. */
  client(): Memwarden;
  /** The parts of the scope that the model may not choose. */
  scope(): Scope;
  /** Where a write is made. Only a transport on the agent's own machine knows. */
  stamp?(project: string | undefined): Stamp;
  now(): Date;
}
