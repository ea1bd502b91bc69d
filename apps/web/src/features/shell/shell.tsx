"use client";

import clsx from "clsx";
import { Menu } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { DemoBanner } from "@/features/demo/demo-banner";
import { Palette } from "@/features/palette/palette";
import { ApiProvider } from "@/lib/trpc";
import { AccountMenu } from "./account-menu";
import { DegradedBanner } from "./degraded-banner";
import { EmbeddingBanner, SearchMode } from "./embedding-status";
import { Logo } from "./logo";
import { Navigation } from "./navigation";
import { type Workspace, WorkspaceProvider } from "./workspace";

export function Shell({ workspace, children }: { workspace: Workspace; children: ReactNode }): ReactNode {
  const t = useTranslations("shell");
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <ApiProvider teamId={workspace.teamId}>
      <WorkspaceProvider initial={workspace}>
        <a href="#content" className="sr-only z-50 bg-surface focus:not-sr-only focus:fixed focus:p-3">
          {t("skip")}
        </a>
        <div className="md:grid md:grid-cols-[14rem_minmax(0,1fr)]">
          <aside className="border-b bg-surface md:border-r md:border-b-0">
            <div className="grid grid-cols-1 content-start gap-3 overflow-y-auto p-3 md:sticky md:top-0 md:h-dvh">
              <div className="flex items-center gap-x-1 gap-y-3 md:flex-wrap">
                <div className="mr-auto px-1.5 md:py-1">
                  <Logo />
                </div>
                <Palette onNavigate={() => setMenuOpen(false)} />
                <span className="md:hidden">
                  <Button
                    variant="quiet"
                    icon={Menu}
                    aria-label={t("navigation")}
                    aria-expanded={isMenuOpen}
                    onClick={() => setMenuOpen(!isMenuOpen)}
                  />
                </span>
              </div>
              <div className={clsx("grid grid-cols-1 gap-3", !isMenuOpen && "max-md:hidden")}>
                <AccountMenu />
                <SearchMode />
                <Navigation onNavigate={() => setMenuOpen(false)} />
              </div>
            </div>
          </aside>
          <div>
            <DemoBanner />
            <DegradedBanner />
            <EmbeddingBanner />
            <main id="content" className="mx-auto grid max-w-352 grid-cols-1 gap-4 p-4 md:px-7 md:py-6">
              {children}
            </main>
          </div>
        </div>
      </WorkspaceProvider>
    </ApiProvider>
  );
}
