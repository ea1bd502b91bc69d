import type { ReactNode } from "react";

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-5 gap-y-2">{children}</dl>;
}

/** A row of `Facts`. With nothing to show, it is left out. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (children === null || children === undefined || children === false || children === "") return null;
  return (
    <>
      <dt className="text-[13px] text-muted">{label}</dt>
      <dd className="prose-text">{children}</dd>
    </>
  );
}
