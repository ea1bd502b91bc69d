import { setImmediate, setTimeout } from "node:timers/promises";

/** A client that sends one request after another leaves gaps about this long. */
const GAP_MS = 5;
/** However busy the server is, background work takes a step this often. */
const MAX_WAIT_MS = 100;

/** Knows whether requests are being answered, so that background work can keep off the database meanwhile. */
export class Traffic {
  private readonly open = new Set<object>();
  private lastEndedAt = Number.NEGATIVE_INFINITY;

  /** A request that gives way, as a dream does, counts as background work from then on. */
  async during<T>(request: (giveWay: () => Promise<void>) => Promise<T>): Promise<T> {
    const ticket = {};
    this.open.add(ticket);
    try {
      return await request(() => {
        this.open.delete(ticket);
        return this.giveWay();
      });
    } finally {
      if (this.open.delete(ticket)) this.lastEndedAt = performance.now();
    }
  }

  readonly giveWay = async (): Promise<void> => {
    const deadline = performance.now() + MAX_WAIT_MS;
    await setImmediate();
    while (this.isBusy() && performance.now() < deadline) await setTimeout(GAP_MS);
  };

  isBusy(): boolean {
    return this.open.size > 0 || performance.now() - this.lastEndedAt < GAP_MS;
  }
}
