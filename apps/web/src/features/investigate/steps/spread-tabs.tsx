"use client";

import { useTranslations } from "next-intl";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/segmented";
import type { Exposure } from "../types";
import { DescendantsTable, ExportsTable, ReadersTable, TracesTable } from "./spread-tables";

const TABS = ["sessions", "agents", "traces", "exports", "derived", "suggested"] as const;

export function SpreadTabs({ memoryId, exposure }: { memoryId: string; exposure: Exposure }): ReactNode {
  const t = useTranslations("investigate.spread");
  const first = exposure.totals.sessions > 0 ? "sessions" : "agents";
  const [tab, setTab] = useQueryState("spread", parseAsStringLiteral(TABS).withDefault(first));
  const countOf = (name: (typeof TABS)[number]): number =>
    name === "sessions" || name === "traces" ? exposure.totals[name] : exposure[name].length;
  return (
    <div className="border-t">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 pt-3 pb-1">
        <Segmented
          label={t("show")}
          value={tab}
          options={TABS.map((value) => ({ value, label: t(`tabs.${value}`), count: countOf(value) }))}
          onChange={setTab}
        />
        <p className="text-[13px] text-muted">
          {(tab === "exports" || tab === "derived" || tab === "suggested") && t(`${tab}Hint`)}
        </p>
      </div>
      {(tab === "sessions" || tab === "agents") && <ReadersTable key={tab} {...{ memoryId, tab }} />}
      {tab === "traces" && <TracesTable {...{ memoryId, tab }} />}
      {tab === "exports" && <ExportsTable {...{ memoryId, tab }} />}
      {(tab === "derived" || tab === "suggested") && <DescendantsTable key={tab} {...{ memoryId, tab }} />}
    </div>
  );
}
