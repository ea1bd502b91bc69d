import { type Db, Prisma, type Role } from "@memwarden/db";
import type { Embedder } from "@memwarden/embedder";
import type { Meaning } from "./embeddings/meaning";
import { inLine } from "./in-line";
import type { Monitor } from "./monitor";
import type { Sent } from "./sensitive/originals";
import type { TokenScope } from "./vocabulary";
import type { Courier } from "./webhook/courier";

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

/** The server itself, in upkeep and dreams. It has no credential, and approves nothing. */
export interface Caretaker extends Identity {
  type: "system";
}

/** Never call it inside a transaction: the embedded database would wait with it. */
export type LanguageModel = (request: {
  system: string;
  prompt: string;
  maxTokens: number;
  /** Whether an answer is of any use, for whoever watches the model. */
  accepts?: (answer: string) => boolean;
}) => Promise<string>;

export interface DreamSettings {
  /** The hour of the nightly dream, by the server's clock. Null turns it off. */
  hour: number | null;
  maxSeconds: number;
  maxTokens: number;
}

/** What an operation needs before anybody is signed in. */
export interface System {
  db: Db;
  now: () => Date;
  /** Seals each team's key. It is never in the database. */
  secret: string;
  model?: LanguageModel;
  /** Never call it inside a transaction: the embedded database would wait with it. */
  embedder?: Embedder;
  /** Background work awaits this between its steps, so that requests go first. */
  giveWay?: () => Promise<void>;
  /** The share of a model's window at which a session's turns are flushed. */
  flushShare?: number;
  dreams?: DreamSettings;
  courier?: Courier;
  /** Copies the records of erasures to where they outlive the database. It never fails. */
  logErasures?: () => Promise<void>;
  monitor?: Monitor;
}

export interface Context<A extends Identity = Actor> extends System {
  actor: A;
  /** What set the call off, unless the call names its own trigger. */
  trigger: string;
  /** The dream that the call is part of. */
  changesetId?: string;
  /** Those of the passages about to be written, where they were embedded in time. */
  meanings?: Map<string, Meaning>;
  /** The personal values that the door masked in the input. */
  sent?: Sent;
}

export type AgentContext = Context<AgentActor>;
export type PersonContext = Context<PersonActor>;
export type AnyContext = Context<Actor | Caretaker>;

export function asCaretaker(system: System, teamId: string, trigger: string): Context<Caretaker> {
  const actor = { type: "system", id: "system", ownerId: "system", name: "Memwarden", teamId } as const;
  return { ...system, actor, trigger };
}

const MAX_ATTEMPTS = 4;

/**
 * Inside `work`, use only the context it is given: the embedded database has one connection.
 * `work` runs again if PostgreSQL aborts it to break a deadlock, so it must change nothing outside.
 */
export async function transact<C extends System, T>(
  context: C,
  work: (context: C) => Promise<T>,
  options?: { timeout: number },
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await context.db.$transaction((db) => work({ ...context, db }), options);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !isDeadlock(error)) throw error;
    }
  }
}

/** Prisma has its own code for a model's query, and passes PostgreSQL's on for a raw one. */
function isDeadlock(error: unknown): boolean {
  return (
    error instanceof Prisma.PrismaClientKnownRequestError &&
    (error.code === "P2034" || error.message.includes("`40P01`"))
  );
}

/** Reads that all see one moment, so a value replaced meanwhile is never missed on both sides. Write nothing here. */
export function readSnapshot<C extends System, T>(context: C, read: (context: C) => Promise<T>): Promise<T> {
  return context.db.$transaction((db) => read({ ...context, db }), { isolationLevel: "RepeatableRead" });
}

/** A transaction that runs alone among those with the same name, across all servers. */
export function transactAlone<C extends System & { actor?: Identity }, T>(
  context: C,
  name: string,
  work: (context: C) => Promise<T>,
): Promise<T> {
  // One line for a team, since most of its locks lead on to that on its memory.
  return inLine(context.db, context.actor?.teamId ?? name, () =>
    transact(context, async (inner) => {
      await inner.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
      return work(inner);
    }),
  );
}
