import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Progress } from "@/components/ui/progress";
import { countChanges, type Dream } from "./dream";

/** Without a dream, one has just been asked for. */
export function DreamProgress({ dream }: { dream: Dream | undefined }): ReactNode {
  const t = useTranslations("dreams");
  const label = t("progress", { sessions: dream?.sessions ?? 0, changes: dream ? countChanges(dream) : 0 });
  // Its first stage, reading the sessions, is the longest, and an empty bar would look stuck.
  return <Progress label={label} {...(dream?.stages?.done ? dream.stages : {})} />;
}
