import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Count } from "@/components/ui/count";

interface StatProps {
  href: string;
  label: string;
  value: number;
  needsAttention?: boolean;
  children?: ReactNode;
}

/** A headline count that leads to the rows behind it. */
export function Stat({ href, label, value, needsAttention, children }: StatProps): ReactNode {
  return (
    <Link
      href={href}
      className={clsx(
        "group rounded-lg border bg-surface p-4 hover:border-edge",
        needsAttention && "border-warn/40",
      )}
    >
      <span className="flex items-center justify-between text-[13px] text-muted">
        {label}
        <ArrowRight aria-hidden className="size-4 opacity-40 group-hover:opacity-100" />
      </span>
      <span className={clsx("mt-1 block font-semibold text-2xl tabular-nums", needsAttention && "text-warn")}>
        <Count value={value} />
      </span>
      {children && <span className="mt-0.5 block text-[13px] text-muted">{children}</span>}
    </Link>
  );
}

export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">{children}</div>;
}
