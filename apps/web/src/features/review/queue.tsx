"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { type Proposal, ProposalMeta } from "./proposal-meta";

interface QueueProps {
  proposals: Proposal[];
  selectedId: string | null;
  onSelect(id: string): void;
}

export function Queue({ proposals, selectedId, onSelect }: QueueProps): ReactNode {
  const t = useTranslations("review");
  const list = useRef<HTMLUListElement>(null);
  // Side by side, the list follows the selection. Stacked on a phone, the page returns to the proposal.
  useEffect(() => {
    if (!selectedId) return;
    if (matchMedia("(width < 64rem)").matches) scrollTo({ top: 0 });
    else list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [selectedId]);

  return (
    <ul
      ref={list}
      aria-label={t("queue")}
      className="divide-y lg:max-h-[calc(100dvh-16rem)] lg:overflow-y-auto"
    >
      {proposals.map((proposal) => (
        <li key={proposal.id}>
          <button
            type="button"
            aria-current={proposal.id === selectedId}
            onClick={() => onSelect(proposal.id)}
            className={clsx(
              "grid w-full gap-1 border-l-2 py-2.5 pr-4 pl-3.5 text-left -outline-offset-2",
              proposal.id === selectedId
                ? "border-l-accent bg-accent/5"
                : "border-l-transparent hover:bg-raised/60",
            )}
          >
            <span className="line-clamp-2 wrap-anywhere">{proposal.text}</span>
            <ProposalMeta proposal={proposal} />
          </button>
        </li>
      ))}
    </ul>
  );
}
