"use client";

import { CSV_ROWS, ROW_ID } from "@memwarden/engine/vocabulary";
import { useMutation } from "@tanstack/react-query";
import { Download, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { saveFile } from "@/lib/save-file";
import { useTRPCClient } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";
import { Button } from "../ui/button";
import { Progress } from "../ui/progress";
import { type Column, valueIn } from "./columns";
import { type LoadPage, loadAllRows } from "./load-all-rows";

interface CsvButtonProps<Row> {
  name: string;
  columns: Column<Row>[];
  loadPage: LoadPage<Row>;
  disabled: boolean;
}

/** Saves every row that matches. It reads them as the table does, so the same rules and logs apply. */
export function CsvButton<Row extends { id: string }>({
  name,
  columns,
  loadPage,
  disabled,
}: CsvButtonProps<Row>): ReactNode {
  const t = useTranslations();
  const api = useTRPCClient();
  const errorText = useErrorText();
  const stopper = useRef<AbortController>(undefined);
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  useEffect(() => () => stopper.current?.abort(), []);

  const save = useMutation({
    async mutationFn(signal: AbortSignal) {
      const rows = await loadAllRows(loadPage, {
        signal,
        onProgress: (done, total) => setProgress({ done, total }),
      });
      const { csvOf } = await import("./csv");
      const rowIds = rows.map(({ id }) => id).filter((id) => ROW_ID.test(id));
      for (let at = 0; at < rowIds.length; at += CSV_ROWS)
        await api.team.recordCsv.mutate({ rowIds: rowIds.slice(at, at + CSV_ROWS) });

      const saved = columns.filter(({ value }) => value !== null);
      if (rowIds.length > 0) saved.push({ id: "id", header: t("common.id"), value: ({ id }) => id });
      const lines = [
        saved.map(({ header }) => header),
        ...rows.map((row) => saved.map((column) => valueIn(column, row))),
      ];
      saveFile(`${name}.csv`, new Blob([csvOf(lines)], { type: "text/csv;charset=utf-8" }));
      toast.success(t("table.exported", { count: rows.length }));
    },
    onError: (error, signal) => void (signal.aborted || toast.error(errorText(error))),
    onSettled: () => setProgress(undefined),
  });

  function startOrStop(): void {
    stopper.current?.abort();
    if (save.isPending) return;
    stopper.current = new AbortController();
    save.mutate(stopper.current.signal);
  }
  return (
    <>
      {progress && <Progress inline label={t("table.exporting", progress)} {...progress} />}
      <Button
        variant="quiet"
        icon={save.isPending ? X : Download}
        disabled={disabled && !save.isPending}
        onClick={startOrStop}
      >
        {t(save.isPending ? "common.cancel" : "table.export")}
      </Button>
    </>
  );
}
