import type { ReactNode } from "react";

/** Stays in view, so that the buttons are in one place however long the evidence is. */
export function PanelHeader({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <header className="sticky top-0 z-10 flex flex-wrap items-center gap-2 rounded-t-lg border-b bg-surface px-4 py-3 max-sm:[&>button>svg]:hidden max-sm:[&>button]:grow max-sm:[&>button]:px-2">
      <h2 className="min-w-0 grow font-semibold wrap-anywhere max-sm:basis-full">{title}</h2>
      {children}
    </header>
  );
}
