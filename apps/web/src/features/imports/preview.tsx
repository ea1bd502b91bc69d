"use client";

import { batchesOf, sendBatches } from "@memwarden/formats/imports/batches";
import type { Reading, Skipped } from "@memwarden/formats/imports/records";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Import as ImportIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { Card } from "@/components/ui/card";
import { LongText } from "@/components/ui/long-text";
import { Empty, Loaded } from "@/components/ui/states";
import { useServerText } from "@/i18n/use-server-text";
import { useTerm } from "@/i18n/use-term";
import { type Inputs, useTRPCClient } from "@/lib/trpc";
import { OutcomeBadge, OutcomeCounts } from "./outcomes";
import { RecordRow } from "./record-row";

/** Enough to see that the files were read rightly. Judging all would take as long as importing them. */
const PREVIEWED = { items: 100, sessions: 5, documents: 10, skipped: 50 };

type Place = Pick<Inputs["imports"]["preview"], "agent" | "store" | "project">;

export function PreviewCard({ reading, place }: { reading: Reading; place: Place }): ReactNode {
  const t = useTranslations("imports");
  const term = useTerm();
  const client = useTRPCClient();
  const sample = {
    items: reading.items.slice(0, PREVIEWED.items),
    // Its first turn stands for a session.
    sessions: reading.sessions
      .slice(0, PREVIEWED.sessions)
      .map((one) => ({ ...one, turns: one.turns.slice(0, 1) })),
    documents: reading.documents.slice(0, PREVIEWED.documents),
  };
  const query = useQuery({
    queryKey: ["preview", useId(), place],
    queryFn: () =>
      sendBatches(batchesOf(sample), ({ position, ...batch }) =>
        client.imports.preview.mutate({ ...place, ...batch }),
      ),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const total = reading.items.length + reading.sessions.length + reading.documents.length;
  const counts: Record<string, number> = {};
  for (const { outcome } of query.data ?? []) counts[outcome] = (counts[outcome] ?? 0) + 1;
  const shown = query.data?.length ?? total;

  return (
    <Card
      flush
      title={t("new.preview")}
      hint={shown < total ? t("new.previewPart", { shown, total }) : t("new.previewAll")}
      actions={<OutcomeCounts counts={counts} />}
    >
      <Loaded query={query}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon={ImportIcon} title={t("new.nothing")} />
          ) : (
            <ul aria-label={t("records")} className="divide-y">
              {rows.map(({ text, kind, outcome, ...row }, index) => (
                <RecordRow
                  key={index}
                  {...row}
                  traits={[
                    kind === "turn"
                      ? t("new.session")
                      : kind === "document"
                        ? t("type.document")
                        : term("kind", kind),
                  ]}
                  badge={<OutcomeBadge outcome={outcome} />}
                >
                  <LongText text={text} />
                </RecordRow>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

export function SkippedCard({ skipped }: { skipped: Skipped[] }): ReactNode {
  const t = useTranslations("imports.new");
  const say = useServerText();
  const term = useTerm();
  if (skipped.length === 0) return null;
  const isFault = ({ reason }: Skipped): boolean => reason === "unreadable";
  const shown = skipped
    .toSorted((a, b) => Number(isFault(b)) - Number(isFault(a)))
    .slice(0, PREVIEWED.skipped);
  return (
    <Card title={t("skipped", { count: skipped.length })}>
      <ul className="grid gap-1.5 text-[13px] wrap-anywhere">
        {shown.map((one, index) => (
          <li key={index} className={isFault(one) ? "text-bad" : ""}>
            {isFault(one) ? (
              say(one.message)
            ) : (
              <>
                {one.source} <span className="text-muted">· {term("skipReason", one.reason)}</span>
              </>
            )}
          </li>
        ))}
        {shown.length < skipped.length && (
          <li className="text-muted">{t("more", { count: skipped.length - shown.length })}</li>
        )}
      </ul>
    </Card>
  );
}
