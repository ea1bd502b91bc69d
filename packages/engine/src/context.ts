import type { Db, Role } from "@memwarden/db";
import type { TokenScope } from "./vocabulary";

interface Identity {
  teamId: string;
  id: string;
  name: string;
  /** The person who answers for this actor: an agent's owner, or the person. */
  ownerId: string;
  /** The agent key or personal token in use; none in a browser. */
  keyId?: string;
}

export interface AgentActor extends Identity {
  type: "agent";
  roles: string[];
  tool?: string;
}

export interface PersonActor extends Identity {
  type: "person";
  role: Role;
  scopes: readonly TokenScope[];
}

export type Actor = AgentActor | PersonActor;

/** What an operation needs before anybody is signed in. */
export interface System {
  db: Db;
  now: () => Date;
}

export interface Context<A extends Actor = Actor> extends System {
  actor: A;
  /** What set the call off, unless the call names its own trigger. */
  trigger: string;
}

export type AgentContext = Context<AgentActor>;
export type PersonContext = Context<PersonActor>;

/** Inside `work`, use only the context it is given: the embedded database has one connection. */
export function transact<C extends System, T>(context: C, work: (context: C) => Promise<T>): Promise<T> {
  return context.db.$transaction((db) => work({ ...context, db }));
}

/** A transaction that runs alone among those with the same name, across all servers. */
export function transactAlone<C extends System, T>(
  context: C,
  name: string,
  work: (context: C) => Promise<T>,
): Promise<T> {
  return transact(context, async (inner) => {
    await inner.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
    return work(inner);
  });
}
