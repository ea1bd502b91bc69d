import clsx from "clsx";
import type { ReactNode } from "react";

interface ProgressProps {
  label: string;
  /** Without these, it shows only that the work goes on. */
  done?: number;
  total?: number;
  /** On one line, for a banner or a toolbar. */
  inline?: boolean;
}

/** How far some work has come, in words and as a bar. */
export function Progress({ label, done, total, inline }: ProgressProps): ReactNode {
  return (
    <div className={inline ? "flex items-center gap-2" : "grid gap-1.5"}>
      <p role="status" className={clsx("text-[13px] tabular-nums", !inline && "font-medium")}>
        {label}
      </p>
      <progress
        aria-label={label}
        value={done}
        max={total}
        className={clsx(
          "h-1.5 appearance-none overflow-hidden rounded-full bg-edge indeterminate:bg-series-1 motion-safe:indeterminate:animate-pulse",
          "[&::-moz-progress-bar]:bg-series-1 [&::-webkit-progress-bar]:bg-transparent [&::-webkit-progress-value]:bg-series-1",
          inline ? "w-28" : "w-full",
        )}
      />
    </div>
  );
}
