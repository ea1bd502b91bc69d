import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Column } from "@/components/table/columns";
import { Badge } from "@/components/ui/badge";
import { TimeOrNever } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import type { Outputs } from "@/lib/trpc";

export type Key = Outputs["agents"]["inspect"]["keys"][number];

const WORRYING = { share: 0.3, writes: 5 };

/** What is worth seeing of a key, wherever keys are listed. */
export function useKeyColumns(): Column<Key>[] {
  const t = useTranslations();
  const term = useTerm();
  return [
    {
      id: "tool",
      header: t("agents.key"),
      value: (key) => `${term("tool", key.tool)} ${key.hint}`,
      cell: (key) => (
        <>
          {term("tool", key.tool)} <code className="figure text-muted">{key.hint}</code>
        </>
      ),
    },
    {
      id: "lastRecallAt",
      header: t("agents.lastRecall"),
      cell: (key) => <TimeOrNever value={key.lastRecallAt} />,
    },
    {
      id: "lastUploadAt",
      header: t("agents.lastUpload"),
      cell: (key) => (
        <span className="inline-flex items-center gap-2">
          <TimeOrNever value={key.lastUploadAt} />
          {key.uploadsLag && !key.revokedAt && (
            <Badge tone="warn" title={t("agents.lagHint")}>
              {t("agents.lag")}
            </Badge>
          )}
        </span>
      ),
    },
    {
      id: "refused",
      header: t("agents.refused"),
      value: ({ writes, refused }) => (writes > 0 ? refused / writes : null),
      cell: (key) => <RefusalRate {...key} />,
    },
  ];
}

function RefusalRate({ writes, refused }: Pick<Key, "writes" | "refused">): ReactNode {
  const t = useTranslations("agents");
  const format = useFormatter();
  if (writes === 0) return <span className="text-muted">{t("noWrites")}</span>;
  const isWorrying = writes >= WORRYING.writes && refused / writes >= WORRYING.share;
  return (
    <span className={isWorrying ? "font-medium text-warn" : ""}>
      {format.number(refused / writes, { style: "percent" })}{" "}
      <span className="text-muted">{t("ofWrites", { count: writes })}</span>
    </span>
  );
}
