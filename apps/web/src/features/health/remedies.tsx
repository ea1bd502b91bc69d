"use client";

import { Archive, BadgeCheck, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { Button } from "@/components/ui/button";
import { EditMemoryDialog } from "@/features/memories/edit-memory-dialog";
import { useServerText } from "@/i18n/use-server-text";
import { useShortcuts } from "@/lib/use-shortcuts";
import type { Finding } from "./finding";
import { useResolve } from "./use-resolve";

/** Which remedies the keyboard reaches. While rows are selected, it confirms and retires those instead. */
export type Keys = "all" | "edit";

/** What a person can do about one memory in doubt. */
export function Remedies({ finding, keys }: { finding: Finding; keys?: Keys }): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const { resolve, isBusy } = useResolve([finding.id]);
  const edit = useRef<HTMLButtonElement>(null);
  const decides = keys === "all" && finding.mayDecide && !isBusy;
  useShortcuts({
    c: decides && (() => resolve("confirm")),
    r: decides && (() => resolve("retire")),
    e: keys && (() => edit.current?.click()),
  });
  if (!finding.mayDecide) return null;

  const button = (decision: "confirm" | "retire" | "dismiss") => ({
    small: true,
    disabled: isBusy,
    title: t(`health.hint.${decision}`),
    children: t(`health.${decision}`),
    onClick: () => resolve(decision),
  });
  return (
    <div className="flex flex-wrap gap-1.5 max-sm:[&_svg]:hidden">
      <Button icon={BadgeCheck} {...button("confirm")} />
      <EditMemoryDialog
        trigger={
          <Button ref={edit} small icon={Pencil} disabled={isBusy}>
            {t("memory.edit")}
          </Button>
        }
        title={t("memory.editTitle")}
        description={say(finding.memory.warnings[0] ?? "") || undefined}
        submitLabel={t("memory.saveVersion")}
        memory={finding.memory}
      />
      <Button icon={Archive} {...button("retire")} />
      <Button variant="quiet" {...button("dismiss")} />
    </div>
  );
}
