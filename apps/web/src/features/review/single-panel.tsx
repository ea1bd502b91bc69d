"use client";

import { Check, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { useList } from "@/i18n/use-list";
import { EditDialog } from "./edit-dialog";
import { NarrowDialog } from "./narrow-dialog";
import { PanelHeader } from "./panel-header";
import { ProposalBody } from "./proposal-body";
import { RejectDialog } from "./reject-dialog";
import type { Decisions } from "./use-decisions";
import { useProposal } from "./use-proposal";
import { useReviewView } from "./use-review-params";

/** One proposal to decide, with all its evidence. */
export function SinglePanel({
  id,
  decisions,
  notices,
}: {
  id: string;
  decisions: Decisions;
  notices: ReactNode;
}): ReactNode {
  const t = useTranslations("review");
  const list = useList();
  const [{ forProject, forSubject }, setView] = useReviewView();
  const narrowing = { project: forProject ?? undefined, subject: forSubject ?? undefined };
  const scope = list([forProject, forSubject].flatMap((one) => one || []));
  const query = useProposal(id, { narrowing, isPaused: decisions.isBusy });
  const disabled = decisions.isBusy || query.isFetching;

  return (
    <Loaded query={query}>
      {(detail) => {
        const { proposal, current, effect, risks, mayDecide } = detail;
        // Naming what is on screen makes the server refuse if that has changed.
        const replaces = current?.versionId ?? "nothing";
        const mayNarrow = effect !== "edits" && !(proposal.project && proposal.subject);
        return (
          <article aria-label={t("proposal")} aria-busy={disabled}>
            <PanelHeader title={t(risks.length > 0 ? "riskyTitle" : "proposal")}>
              {proposal.status === "pending" && mayDecide && (
                <>
                  <Button
                    variant={risks.length > 0 ? "plain" : "primary"}
                    icon={Check}
                    shortcut="a"
                    disabled={disabled}
                    onClick={() => decisions.decide({ approve: [{ id, replaces, ...narrowing }] })}
                  >
                    {t(scope ? "approveNarrowed" : "approve")}
                  </Button>
                  {!scope && (
                    <EditDialog
                      {...{ proposal, replaces, decisions }}
                      trigger={
                        <Button icon={Pencil} shortcut="e" disabled={disabled}>
                          {t("edit")}
                        </Button>
                      }
                    />
                  )}
                  {!scope && mayNarrow && <NarrowDialog proposal={proposal} disabled={disabled} />}
                  <RejectDialog ids={[id]} disabled={disabled} decisions={decisions} />
                </>
              )}
              {notices}
            </PanelHeader>
            <ProposalBody detail={detail} narrowing={narrowing} isPaused={decisions.isBusy}>
              {scope && (
                <Notice>
                  <span className="mr-3">{t("narrowedTo", { scope })}</span>
                  <Button
                    small
                    shortcut="n"
                    disabled={disabled}
                    onClick={() => setView({ forProject: null, forSubject: null })}
                  >
                    {t("widen")}
                  </Button>
                </Notice>
              )}
              {decisions.putBack && proposal.status === "pending" && (
                <p className="text-[13px] text-muted">
                  <span className="mr-3">{t("takenOut")}</span>
                  <Button small shortcut="b" disabled={disabled} onClick={decisions.putBack}>
                    {t("putBack")}
                  </Button>
                </p>
              )}
            </ProposalBody>
          </article>
        );
      }}
    </Loaded>
  );
}
