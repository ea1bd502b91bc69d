"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { parseAsString } from "nuqs";
import type { ReactNode } from "react";
import { StatusBadge } from "@/components/badges";
import { hrefs, RowLink, TextLink } from "@/components/links";
import { SearchFilter } from "@/components/table/filters";
import { Card } from "@/components/ui/card";
import { Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { itemHref } from "./item-href";

const FILTERS = { search: parseAsString, whyNot: parseAsString };
const OFFERED = 5;

export function WhyNotCard({ traceId }: { traceId: string }): ReactNode {
  const t = useTranslations("traces.whyNot");
  const list = useListParams(FILTERS);
  const { search, whyNot: memoryId } = list.input;
  return (
    <Card title={t("title")} hint={t("hint")}>
      <div className="grid grid-cols-1 gap-3">
        <div className="flex">
          <SearchFilter list={list} label={t("search")} />
        </div>
        {search && (
          <Matches search={search} chosenId={memoryId} onChoose={(id) => list.setFilter("whyNot", id)} />
        )}
        <div aria-live="polite" className="empty:hidden">
          {memoryId && <Answer traceId={traceId} memoryId={memoryId} />}
        </div>
      </div>
    </Card>
  );
}

function Matches({
  search,
  chosenId,
  onChoose,
}: {
  search: string;
  chosenId?: string;
  onChoose(id: string): void;
}): ReactNode {
  const t = useTranslations("traces.whyNot");
  const query = useQuery(
    useTRPC().memories.browse.queryOptions(
      { search, pageSize: OFFERED },
      { placeholderData: keepPreviousData },
    ),
  );
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <fieldset aria-label={t("matches")} className="grid min-w-0 gap-2">
          {items.map(({ id, text, status }) => (
            <label key={id} className="flex cursor-pointer items-start gap-2">
              <input
                type="radio"
                name="whyNot"
                checked={id === chosenId}
                onChange={() => onChoose(id)}
                className="mt-0.5 size-4 shrink-0 accent-accent"
              />
              <span className="line-clamp-3 flex-1 text-[13px] wrap-anywhere">{text}</span>
              {status !== "active" && <StatusBadge status={status} />}
            </label>
          ))}
          {(total === 0 || total > items.length) && (
            <p className="text-[13px] text-muted">{t("more", { count: total - items.length })}</p>
          )}
        </fieldset>
      )}
    </Loaded>
  );
}

function Answer(input: { traceId: string; memoryId: string }): ReactNode {
  const query = useQuery(useTRPC().traces.whyNot.queryOptions(input));
  return (
    <Loaded query={query}>
      {(answer) => (
        <div className="grid justify-items-start gap-1.5 rounded-md border-accent border-l-2 bg-canvas p-3">
          <div className="text-[13px] text-muted">
            <RowLink href={hrefs.memory(answer.memory.id)}>{answer.memory.text}</RowLink>
          </div>
          <Explanation {...answer} />
        </div>
      )}
    </Loaded>
  );
}

function Explanation({
  reason,
  at,
  score = 0,
  isEstimate,
  outrankedBy,
}: Outputs["traces"]["whyNot"]): ReactNode {
  const t = useTranslations("traces.whyNot");
  return (
    <>
      <p className="font-medium wrap-anywhere">
        {t.rich(`reason.${reason}`, {
          dated: String(Boolean(at)),
          time: () => at && <Time value={at} as="full" />,
        })}
      </p>
      {outrankedBy && (
        <p className="wrap-anywhere">
          {t.rich("margin", {
            score: score.toFixed(2),
            margin: outrankedBy.margin.toFixed(2),
            rival: () => <TextLink href={itemHref(outrankedBy)}>{outrankedBy.text}</TextLink>,
          })}
        </p>
      )}
      {isEstimate && <p className="text-[13px] text-muted">{t("estimate")}</p>}
    </>
  );
}
