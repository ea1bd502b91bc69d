"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { NotebookPen } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { parseAsString } from "nuqs";
import type { ReactNode } from "react";
import { AgentFilter } from "@/components/agent-filter";
import { ScopeBadges } from "@/components/badges";
import { ActorLink, hrefs, TextLink } from "@/components/links";
import { FilterBar, SearchFilter } from "@/components/table/filters";
import { Paged } from "@/components/table/paged";
import { Badges } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { LongText } from "@/components/ui/long-text";
import { Meta } from "@/components/ui/meta";
import { Empty } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { useTerm } from "@/i18n/use-term";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useListParams } from "@/lib/use-list-params";
import { SessionsHeader } from "./sessions-header";

type Entry = Outputs["log"]["browse"]["items"][number];

const FILTERS = { search: parseAsString, agentId: parseAsString };

export function LogScreen(): ReactNode {
  const t = useTranslations("sessions.log");
  const format = useFormatter();
  const list = useListParams(FILTERS);
  const log = useQuery(useTRPC().log.browse.queryOptions(list.input, { placeholderData: keepPreviousData }));
  const dayOf = (entry: Entry): string => format.dateTime(new Date(entry.at), { dateStyle: "full" });
  return (
    <>
      <SessionsHeader>{t("intro")}</SessionsHeader>
      <FilterBar list={list}>
        <SearchFilter list={list} label={t("search")} />
        <AgentFilter list={list} />
      </FilterBar>
      <Card flush className="overflow-hidden">
        <Paged
          query={log}
          list={list}
          empty={
            <Empty icon={NotebookPen} title={t("empty")}>
              {t("emptyHint")}
            </Empty>
          }
        >
          {(entries) =>
            [...new Set(entries.map(dayOf))].map((day) => (
              <section key={day} aria-label={day} className="not-first:border-t">
                <h2 className="bg-canvas px-4 py-1.5 font-medium text-muted text-xs">{day}</h2>
                <ol>
                  {entries
                    .filter((entry) => dayOf(entry) === day)
                    .map((entry) => (
                      <LogEntry key={entry.id} entry={entry} />
                    ))}
                </ol>
              </section>
            ))
          }
        </Paged>
      </Card>
    </>
  );
}

/** The server writes these in English, for agents. */
const LABEL = /^(Goal|Done|Failed|Learned|Next|Outcome): /gm;

function LogEntry({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("sessions.log");
  const term = useTerm();
  const text = entry.isDerived
    ? entry.text.replace(LABEL, (_, label: string) => term("logLabel", label))
    : entry.text;
  const origin = t(entry.isDerived ? "derived" : "appended");
  return (
    <li className="grid grid-cols-1 gap-1 border-t px-4 py-3">
      <Meta>
        <Time value={entry.at} as="clock" />
        <span>
          <ActorLink {...entry.agent} />
        </span>
        <span>
          {entry.sessionId ? <TextLink href={hrefs.session(entry.sessionId)}>{origin}</TextLink> : origin}
        </span>
        {(entry.project ?? entry.subject) && (
          <Badges>
            <ScopeBadges scope={entry} />
          </Badges>
        )}
      </Meta>
      <LongText text={text} />
    </li>
  );
}
