import type { ReactNode } from "react";

/** A figure from 0 to 1, with a bar to compare rows at a glance. */
export function Meter({ value }: { value: number }): ReactNode {
  return (
    <span className="inline-flex items-center gap-2">
      <span aria-hidden className="h-1.5 w-12 overflow-hidden rounded-full bg-line">
        <span className="block h-full bg-series-1" style={{ width: `${value * 100}%` }} />
      </span>
      <span className="figure">{value.toFixed(2)}</span>
    </span>
  );
}
