import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

interface PageHeaderProps {
  title: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
  /** A sentence on what the page is for, or the badges of what it shows. */
  children?: ReactNode;
}

export function PageHeader({ title, back, actions, children }: PageHeaderProps): ReactNode {
  return (
    <header>
      {back && (
        <Link
          href={back.href}
          className="-ml-1 mb-2 inline-flex items-center text-[13px] text-muted hover:text-ink"
        >
          <ChevronLeft aria-hidden className="size-4" />
          {back.label}
        </Link>
      )}
      <div className="flex flex-wrap items-start justify-between gap-x-8 gap-y-3">
        <div className="min-w-64 flex-1">
          <h1 className="line-clamp-4 font-semibold text-xl tracking-tight wrap-anywhere">{title}</h1>
          {children && <div className="mt-1.5 text-muted">{children}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
    </header>
  );
}
