import { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import type pg from "pg";
import { createPool } from "../create-pool";

// How an error that would end a server's process begins. No text value can hold these NUL bytes.
const CRASHES = ["SPANIC\0VPANIC\0", "SFATAL\0VFATAL\0"];
const crashed = new WeakSet<PGlite>();

/** PGlite runs on after a crash, such as a failed write to its log, but can no longer be trusted to write. */
export function hasCrashed(pglite: PGlite): boolean {
  return crashed.has(pglite);
}

/** PGlite is a single session. A pool of one is the queue that keeps callers out of each other's transactions. */
export function createPglitePool(pglite: PGlite): pg.Pool {
  return createPool({
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    database: "postgres",
    ssl: false,
    stream: () => new PgliteSocket(pglite),
    // The session outlives a discarded connection, so clear what that one left behind.
    onConnect: async (connection) => {
      if (pglite.isInTransaction()) await connection.query("ROLLBACK");
      await connection.query("DISCARD ALL");
    },
  });
}

/** Stands in for a TCP socket. pg writes whole messages and corks a query's, so a query is one call. */
class PgliteSocket extends Duplex {
  constructor(private readonly pglite: PGlite) {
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
    if (hasCrashed(this.pglite)) {
      throw new Error("The embedded database has stopped after a fatal error. Check its disk, then restart.");
    }
    const parts: Buffer[] = [];
    // The streaming call skips PGlite's own parsing. Its bytes are a view of WebAssembly memory: copy them.
    await this.pglite.execProtocolRawStream(messages, {
      syncToFs: false,
      onRawData: (bytes) => parts.push(Buffer.from(bytes)),
    });
    const reply = Buffer.concat(parts);
    if (CRASHES.some((marker) => reply.includes(marker))) crashed.add(this.pglite);
    this.push(reply);
  }
}
