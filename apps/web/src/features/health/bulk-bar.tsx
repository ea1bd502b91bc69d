"use client";

import { Archive, BadgeCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { useResolve } from "./use-resolve";
import type { Selection } from "./use-selection";

interface BulkBarProps {
  matter: string;
  selection: Selection;
  shown: number;
  total: number;
}

export function BulkBar({ matter, selection, shown, total }: BulkBarProps): ReactNode {
  const t = useTranslations("health");
  const { ids, isAll, count } = selection;
  const { resolve, isBusy } = useResolve(isAll ? { matter, count } : ids);
  return (
    <div className="sticky top-0 z-10 flex min-h-12 flex-wrap items-center gap-x-3 gap-y-2 rounded-t-lg border-b bg-surface px-4 py-2">
      <label className="flex items-center gap-3 font-medium">
        <input
          type="checkbox"
          checked={ids.length === shown}
          ref={(box) => {
            if (box) box.indeterminate = ids.length > 0 && ids.length < shown;
          }}
          onChange={selection.togglePage}
          className="size-4 accent-accent"
        />
        {count > 0
          ? t("selected", { count })
          : t(shown < total ? "selectPage" : "selectAll", { count: shown })}
      </label>
      {count > 0 && count < total && (
        <button type="button" className="link" onClick={selection.selectAll}>
          {t("selectAll", { count: total })}
        </button>
      )}
      {count > 0 && (
        <div className="ml-auto flex flex-wrap gap-1.5">
          <Button
            small
            variant="primary"
            icon={BadgeCheck}
            shortcut="c"
            disabled={isBusy}
            onClick={() => resolve("confirm")}
          >
            {t("bulk.confirm", { count })}
          </Button>
          <FormDialog
            danger
            trigger={
              <Button small icon={Archive} shortcut="r" disabled={isBusy}>
                {t("bulk.retire", { count })}
              </Button>
            }
            title={t("bulk.retireTitle", { count })}
            description={t("bulk.retireHint")}
            submitLabel={t("bulk.retire", { count })}
            onSubmit={() => resolve("retire")}
          />
          <Button small variant="quiet" disabled={isBusy} onClick={() => resolve("dismiss")}>
            {t("bulk.dismiss", { count })}
          </Button>
        </div>
      )}
    </div>
  );
}
