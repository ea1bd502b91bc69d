"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import type { Paging } from "@/lib/use-list-params";
import { Button } from "../ui/button";

export function Pager({
  paging: { page, pageSize, setPage },
  total,
}: {
  paging: Paging;
  total: number;
}): ReactNode {
  const t = useTranslations("table");
  const lastPage = Math.max(1, Math.ceil(total / pageSize));
  // The last row of the last page may just have been decided, or the link may be old.
  useEffect(() => {
    if (page > lastPage) setPage(lastPage);
  }, [page, lastPage, setPage]);

  if (total === 0) return null;
  return (
    <div className="flex h-11 items-center justify-between gap-2 border-t px-4 text-[13px] text-muted">
      <span aria-live="polite">
        {t("range", { from: (page - 1) * pageSize + 1, to: Math.min(total, page * pageSize), total })}
      </span>
      {lastPage > 1 && (
        <span className="flex gap-1.5">
          <Button
            small
            icon={ChevronLeft}
            aria-label={t("previous")}
            disabled={page <= 1}
            onClick={() => setPage(page - 1)}
          />
          <Button
            small
            icon={ChevronRight}
            aria-label={t("next")}
            disabled={page >= lastPage}
            onClick={() => setPage(page + 1)}
          />
        </span>
      )}
    </div>
  );
}
