import type { ReactNode } from "react";

/** A muted line of small facts, with dots between them. Each child must be an element. */
export function Meta({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-[13px] text-muted [&>*:not(:last-child)]:after:ml-2 [&>*:not(:last-child)]:after:inline-block [&>*:not(:last-child)]:after:text-edge [&>*:not(:last-child)]:after:content-['·']">
      {children}
    </span>
  );
}
