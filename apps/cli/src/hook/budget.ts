/** Counted from the start of the process, and leaves time to exit within a second. */
const DEFAULT_BUDGET_MS = 800;
/** A machine too busy to start Node in time should still get something done. */
const MIN_WORKING_MS = 300;

const budgetMs = Math.min(Number(process.env.MEMWARDEN_HOOK_BUDGET_MS) || DEFAULT_BUDGET_MS, 60_000);
const endsAt = Math.max(budgetMs, performance.now() + MIN_WORKING_MS);

export function msLeft(): number {
  return Math.max(0, Math.floor(endsAt - performance.now()));
}

/** Aborts when that share of the remaining time has passed. */
export function within(share: number): AbortSignal {
  return AbortSignal.timeout(Math.floor(msLeft() * share));
}
