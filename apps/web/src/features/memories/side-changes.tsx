import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { WordDiff } from "@/components/ui/word-diff";
import type { Memory } from "./types";

const PARTS = ["kind", "file", "title", "description", "why", "howToApply"] as const;

type Parts = Partial<Pick<Memory, (typeof PARTS)[number]>>;

/** What one version changes beside its text. A rename or a new description changes nothing else. */
export function SideChanges({ before, after }: { before: Parts; after: Parts }): ReactNode {
  const t = useTranslations();
  return PARTS.filter((part) => (before[part] ?? "") !== (after[part] ?? "")).map((part) => (
    <span key={part} className="prose-text block text-[13px]">
      <span className="text-muted">
        {t("common.labelled", { label: t(`memory.part.${part}`), value: "" })}
      </span>
      <WordDiff before={before[part] ?? ""} after={after[part] ?? ""} side="both" />
    </span>
  ));
}
