"use client";

import { CHANGE_TYPES } from "@memwarden/engine/vocabulary";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { MoonStar } from "lucide-react";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { CountedFilter } from "@/components/table/counted-filter";
import { Paged } from "@/components/table/paged";
import { Card } from "@/components/ui/card";
import { Meta } from "@/components/ui/meta";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Empty, Loaded } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useServerText } from "@/i18n/use-server-text";
import { useTerm } from "@/i18n/use-term";
import { useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { Change } from "./change";
import { countChanges, type Dream, PROGRESS_MS } from "./dream";
import { DreamProgress } from "./dream-progress";
import { DreamState } from "./dream-state";
import { UndoDialog } from "./undo-dialog";

const FILTERS = { type: parseAsStringLiteral(CHANGE_TYPES) };

export function DreamScreen(): ReactNode {
  const t = useTranslations("dreams");
  const { id } = useParams<{ id: string }>();
  const list = useListParams(FILTERS);
  const query = useQuery(
    useTRPC().dreams.inspect.queryOptions(
      { ...list.input, id },
      {
        placeholderData: keepPreviousData,
        refetchInterval: ({ state }) => (state.data?.dream.running ? PROGRESS_MS : false),
      },
    ),
  );
  return (
    <Loaded query={query}>
      {({ dream }) => (
        <>
          <DreamHeader dream={dream} />
          {countChanges(dream) > 0 && (
            <search>
              <CountedFilter list={list} terms="change" types={CHANGE_TYPES} counts={dream.counts} />
            </search>
          )}
          <Card flush>
            <Paged
              query={query}
              list={list}
              empty={
                <Empty icon={MoonStar} title={t(dream.running ? "noChangesYet" : "noChanges")}>
                  {!dream.running && t("noChangesHint")}
                </Empty>
              }
            >
              {(changes) => (
                <ul aria-label={t("changes")} className="divide-y">
                  {changes.map((change) => (
                    <li key={change.id} className="p-4">
                      <Change change={change} isUndone={dream.undoneAt !== null} />
                    </li>
                  ))}
                </ul>
              )}
            </Paged>
          </Card>
        </>
      )}
    </Loaded>
  );
}

function DreamHeader({ dream }: { dream: Dream }): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const term = useTerm();
  const { createdAt, startedBy, sessions, tokens, problems, undoneAt } = dream;
  return (
    <>
      <PageHeader
        title={t.rich("dreams.title", { time: () => <Time value={createdAt} as="full" /> })}
        back={{ href: "/dreams", label: t("pages.dreams") }}
        actions={countChanges(dream) > 0 && <UndoDialog dream={dream} />}
      >
        <Meta>
          <span>
            <DreamState dream={dream} />
          </span>
          <span>{startedBy ? t("dreams.startedBy", { name: startedBy }) : t("dreams.nightly")}</span>
          <span>{t("dreams.read", { count: sessions })}</span>
          {tokens > 0 && <span>{t("dreams.tokens", { count: tokens })}</span>}
        </Meta>
      </PageHeader>
      {dream.running && <DreamProgress dream={dream} />}
      {undoneAt && (
        <Notice>{t.rich("dreams.wasUndone", { time: () => <Time value={undoneAt} as="full" /> })}</Notice>
      )}
      {problems.map(({ code, message }) => (
        <Notice key={code} tone="warn">
          <strong className="font-medium">
            {t("common.sentence", { text: term("dreamProblem", code) })}
          </strong>{" "}
          {say(message)}
        </Notice>
      ))}
    </>
  );
}
