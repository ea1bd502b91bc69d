"use client";

import { useMutation } from "@tanstack/react-query";
import { Check, Pencil, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { TextArea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { EditMemoryDialog } from "@/features/memories/edit-memory-dialog";
import { useTRPC } from "@/lib/trpc";
import { useNotify } from "@/lib/use-notify";
import type { Proposal } from "./proposal-meta";
import type { ProposalDetail } from "./proposed-change";

export function Decision({
  detail: { proposal, current, mayDecide },
  onDecided,
}: {
  detail: ProposalDetail;
  onDecided(): void;
}): ReactNode {
  const t = useTranslations("review");
  const trpc = useTRPC();
  const notify = useNotify();
  const approval = useMutation(trpc.proposals.approve.mutationOptions(notify(t("approved"))));
  const rejection = useMutation(trpc.proposals.reject.mutationOptions());
  if (proposal.status !== "pending") return <Decided proposal={proposal} />;
  if (!mayDecide) return <Notice>{t("notYours")}</Notice>;

  // Naming what is on screen makes the server refuse if that has changed again.
  const replaces = current?.versionId ?? "nothing";
  const approve = (): void => approval.mutate({ id: proposal.id, replaces }, { onSuccess: onDecided });
  return (
    <div className="flex flex-wrap gap-2">
      <Button variant="primary" icon={Check} shortcut="a" busy={approval.isPending} onClick={approve}>
        {t("approve")}
      </Button>
      <EditMemoryDialog
        trigger={
          <Button icon={Pencil} shortcut="e">
            {t("editAndApprove")}
          </Button>
        }
        title={t("editAndApprove")}
        submitLabel={t("approveEdited")}
        memory={{ ...proposal, id: proposal.memoryId }}
        replaces={replaces}
        onSaved={onDecided}
      />
      <FormDialog
        danger
        trigger={
          <Button variant="danger" icon={X} shortcut="r">
            {t("reject")}
          </Button>
        }
        title={t("rejectTitle")}
        submitLabel={t("reject")}
        onSubmit={async (values) => {
          await rejection.mutateAsync({ id: proposal.id, reason: values.optional("reason") });
          toast.success(t("rejected"));
          onDecided();
        }}
      >
        <TextArea name="reason" label={t("reason")} hint={t("reasonHint")} maxLength={2_000} />
      </FormDialog>
    </div>
  );
}

function Decided({ proposal: { status, decidedBy, decidedAt, reason } }: { proposal: Proposal }): ReactNode {
  const t = useTranslations("review");
  return (
    <Notice tone={status === "approved" ? "good" : "neutral"}>
      {t.rich("decided", {
        status,
        name: decidedBy ?? "",
        time: () => decidedAt && <Time value={decidedAt} />,
      })}
      {reason && <q className="prose-text mt-1 block text-ink">{reason}</q>}
    </Notice>
  );
}
