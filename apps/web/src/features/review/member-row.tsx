"use client";

import clsx from "clsx";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Loaded } from "@/components/ui/states";
import { EditDialog } from "./edit-dialog";
import { MemberText } from "./member-text";
import { ProposalBody } from "./proposal-body";
import { selectable } from "./split";
import type { Trait } from "./traits";
import type { Group, Member } from "./types";
import type { Decisions } from "./use-decisions";
import { useProposal } from "./use-proposal";
import { useReviewView } from "./use-review-params";

interface MemberRowProps {
  group: Group;
  member: Member;
  number: number;
  traits: Trait[];
  isCurrent: boolean;
  /** Among rivals, what the pick means for this one. */
  verdict: "approve" | "reject" | undefined;
  decisions: Decisions;
  onPoint(): void;
}

/** The version whose text the row shows it replacing. */
export function replacesOf(member: Member): string {
  return member.replacesVersionId ?? "nothing";
}

export function MemberRow({
  group,
  member,
  number,
  traits,
  isCurrent,
  verdict,
  decisions,
  onPoint,
}: MemberRowProps): ReactNode {
  const t = useTranslations("review");
  const [{ open }, setView] = useReviewView();
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: "nearest" });
  }, [isCurrent]);

  const isOpen = open === member.id;
  const action = { small: true, variant: "quiet", disabled: decisions.isBusy } as const;
  return (
    <li>
      <div
        ref={row}
        className={clsx(
          "flex scroll-mt-32 scroll-mb-4 flex-wrap items-center gap-x-2 pr-2",
          selectable(isCurrent),
        )}
      >
        <button
          type="button"
          aria-pressed={isCurrent}
          onClick={onPoint}
          className="flex min-w-0 grow basis-80 items-start gap-3 py-2 pl-3.5 text-left -outline-offset-2"
        >
          <span
            className={clsx(
              "figure grid size-5 shrink-0 place-items-center rounded-full",
              group.type === "rivals" && "border border-edge",
              verdict === "approve" ? "bg-accent text-on-accent" : "text-muted",
            )}
          >
            {number}
          </span>
          {verdict && (
            <span className="w-15 shrink-0">
              <Badge tone={verdict === "approve" ? "good" : "bad"}>{t(`verdict.${verdict}`)}</Badge>
            </span>
          )}
          <MemberText member={member} traits={traits} />
        </button>
        {(isCurrent || isOpen) && (
          <span className="ml-auto flex py-1">
            <Button
              {...action}
              shortcut={isCurrent ? "o" : undefined}
              aria-expanded={isOpen}
              onClick={() => setView({ open: isOpen ? null : member.id })}
            >
              {t(isOpen ? "close" : "open")}
            </Button>
            {isCurrent && group.mayDecide && group.type !== "rivals" && (
              <EditDialog
                proposal={member}
                replaces={replacesOf(member)}
                decisions={decisions}
                trigger={
                  <Button {...action} shortcut="e">
                    {t("edit")}
                  </Button>
                }
              />
            )}
            {isCurrent && (
              <Button {...action} shortcut="x" onClick={() => decisions.takeOut([member.id])}>
                {t("takeOut")}
              </Button>
            )}
          </span>
        )}
      </div>
      {isOpen && <OpenedMember id={member.id} isPaused={decisions.isBusy} />}
    </li>
  );
}

function OpenedMember({ id, isPaused }: { id: string; isPaused: boolean }): ReactNode {
  const query = useProposal(id, { isPaused });
  return (
    <div className="m-3 rounded-md border">
      <Loaded query={query}>{(detail) => <ProposalBody detail={detail} isPaused={isPaused} />}</Loaded>
    </div>
  );
}
