import type { Memwarden, Scope } from "@memwarden/client";

/** What a transport tells the tools. They ask on every call, since a stdio server outlives its settings. */
export interface Connection {
  /** Throws, with the remedy, when there is no agent to act as. */
  client(): Memwarden;
  /** The parts of the scope that the model may not choose. */
  scope(): Scope;
  now(): Date;
}
