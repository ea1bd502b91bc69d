"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { Paged } from "@/components/table/paged";
import { Empty, Loaded } from "@/components/ui/states";
import { REFRESH_MS } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import { useShortcuts } from "@/lib/use-shortcuts";
import { ProposalBody } from "./proposal-body";
import { ProposalMeta } from "./proposal-meta";
import { Split, SplitList, SplitRow } from "./split";
import { useProposal } from "./use-proposal";
import { type ReviewList, useReviewView } from "./use-review-params";

export function DecidedTab({
  list,
  status,
}: {
  list: ReviewList;
  status: "approved" | "rejected";
}): ReactNode {
  const t = useTranslations("review");
  const [{ id }, setView] = useReviewView();
  const query = useQuery(
    useTRPC().proposals.browse.queryOptions(
      { ...list.input, status },
      { placeholderData: keepPreviousData, refetchInterval: REFRESH_MS },
    ),
  );
  const ids = query.data?.items.map((proposal) => proposal.id) ?? [];
  const step = (by: number) => (): void => void setView({ id: ids[ids.indexOf(id ?? "") + by] ?? id });
  useShortcuts({ j: step(1), k: step(-1) });
  const first = query.isFetching ? undefined : ids[0];
  useEffect(() => {
    if (!id && first) setView({ id: first });
  }, [id, first, setView]);

  const rows = (
    <Paged query={query} list={list} empty={<Empty title={t(`empty.${status}`)}>{t("emptyHint")}</Empty>}>
      {(proposals) => (
        <SplitList label={t(`tabs.${status}`)}>
          {proposals.map((proposal) => (
            <SplitRow
              key={proposal.id}
              isSelected={proposal.id === id}
              onSelect={() => setView({ id: proposal.id })}
            >
              <span className="line-clamp-2 wrap-anywhere">{proposal.text}</span>
              <ProposalMeta proposal={proposal} />
            </SplitRow>
          ))}
        </SplitList>
      )}
    </Paged>
  );
  return (
    <Split list={rows} viewKey={id}>
      {id && <DecidedProposal id={id} />}
    </Split>
  );
}

function DecidedProposal({ id }: { id: string }): ReactNode {
  const t = useTranslations("review");
  return (
    <Loaded query={useProposal(id)}>
      {(detail) => (
        <article aria-label={t("proposal")}>
          <h2 className="sr-only">{t("proposal")}</h2>
          <ProposalBody detail={detail} />
        </article>
      )}
    </Loaded>
  );
}
