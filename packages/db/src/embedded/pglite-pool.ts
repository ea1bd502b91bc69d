import { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import { log } from "@memwarden/log";
import type pg from "pg";
import { createPool } from "../create-pool";

// How an error that would end a server's process begins. No text value can hold these NUL bytes.
const CRASHES = ["SPANIC\0VPANIC\0", "SFATAL\0VFATAL\0"];
const crashes = new WeakMap<PGlite, Error>();

/** PGlite runs on after a crash, such as a failed write to its log, but can no longer be trusted to write. */
export function hasCrashed(pglite: PGlite): boolean {
  return crashes.has(pglite);
}

/** The error that a crashed one answers with, in PostgreSQL's words. */
export function crashOf(pglite: PGlite): Error | undefined {
  return crashes.get(pglite);
}

/** PGlite is a single session. A pool of one is the queue that keeps callers out of each other's transactions. */
export function createPglitePool(source: PGlite | (() => Promise<PGlite>)): pg.Pool {
  const open = typeof source === "function" ? source : async () => source;
  return createPool({
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    database: "postgres",
    ssl: false,
    stream: () => new PgliteSocket(open),
    // The session outlives a discarded connection, so clear what that one left behind.
    onConnect: async (connection) => {
      if ((await open()).isInTransaction()) await connection.query("ROLLBACK");
      await connection.query("DISCARD ALL");
    },
  });
}

/** Stands in for a TCP socket. pg writes whole messages and corks a query's, so a query is one exchange. */
class PgliteSocket extends Duplex {
  /** A connection stays with the PGlite that it began on, so no transaction carries on across a crash. */
  private pglite: Promise<PGlite> | undefined;

  constructor(private readonly open: () => Promise<PGlite>) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  // pg calls these on any socket.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.exchange(Buffer.concat(writes.map(({ chunk }) => chunk))).then(() => done(), done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  private async exchange(messages: Buffer): Promise<void> {
    // PGlite computes on this thread: without a pause, a chain of queries would starve timers and I/O.
    await setImmediate();
    if (this.destroyed) return;
    this.pglite ??= this.open();
    const pglite = await this.pglite;
    const replies: Buffer[] = [];
    // One at a time: PGlite would go on to the next after a crash, and wait for ever on a lock of its own.
    for (const message of split(messages)) replies.push(await send(pglite, message));
    this.push(Buffer.concat(replies));
  }
}

async function send(pglite: PGlite, message: Buffer): Promise<Buffer> {
  if (hasCrashed(pglite)) throw crashOf(pglite);
  const parts: Buffer[] = [];
  // The streaming call skips PGlite's own parsing. Its bytes are a view of WebAssembly memory: copy them.
  await pglite.execProtocolRawStream(message, {
    syncToFs: false,
    onRawData: (bytes) => parts.push(Buffer.from(bytes)),
  });
  const reply = Buffer.concat(parts);
  const marker = CRASHES.find((one) => reply.includes(one));
  if (!marker) return reply;
  const fields = reply.subarray(reply.indexOf(marker)).toString().split("\0");
  const [code, said] = ["C", "M"].map((type) => fields.find((field) => field.startsWith(type))?.slice(1));
  const crash = new Error(`The embedded database has stopped: ${said}`, { cause: { code, message: said } });
  crashes.set(pglite, crash);
  log.error({ err: crash }, "embedded database stopped");
  throw crash;
}

/** A message is a type, then a length that counts itself. The one that opens a connection has no type. */
function* split(messages: Buffer): Generator<Buffer> {
  for (let start = 0, end = 0; start < messages.length; start = end) {
    const lengthAt = messages[start] === 0 ? start : start + 1;
    end = lengthAt + messages.readUInt32BE(lengthAt);
    yield messages.subarray(start, end);
  }
}
