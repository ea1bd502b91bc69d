"use client";

import type { ReactNode } from "react";
import { Logo } from "@/features/shell/logo";
import { ApiProvider } from "@/lib/trpc";
import { LanguageSwitch } from "./language-switch";

/** The frame of the pages that come before the dashboard. */
export function EntryFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <ApiProvider>
      <main className="mx-auto grid min-h-dvh max-w-md grid-cols-1 content-center gap-5 p-4">
        <div className="justify-self-center">
          <Logo />
        </div>
        <div className="grid grid-cols-1 gap-5 rounded-xl border bg-surface p-6 shadow-xs">{children}</div>
        <LanguageSwitch />
      </main>
    </ApiProvider>
  );
}
