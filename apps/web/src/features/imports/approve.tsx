"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Check, CheckCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { hrefs, TextLink } from "@/components/links";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { useWorkspace } from "@/features/shell/workspace";
import { useTRPC, useTRPCClient } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";
import type { Entry, Import } from "./types";

/** It stands below the list, so that the reviewer has passed all that it approves. */
export function ApproveShown({ importId, entries }: { importId: string; entries: Entry[] }): ReactNode {
  const t = useTranslations("imports.approve");
  const errorText = useErrorText();
  const decided = useWorkspace().stores.filter((store) => store.decides);
  const approval = useMutation(
    useTRPC().imports.approve.mutationOptions({
      onSuccess: ({ approved, left }) => void (left === 0 && toast.success(t("result", { approved, left }))),
      onError: (error) => void toast.error(errorText(error)),
    }),
  );
  const proposalIds = entries.flatMap(({ memory }) =>
    memory?.proposalId && decided.some(({ id }) => id === memory.storeId) ? memory.proposalId : [],
  );
  const [first] = proposalIds;
  if (!first) return null;
  // To ask again for those that were just left would change nothing.
  const tried = approval.isSuccess ? (approval.variables.proposalIds ?? []) : [];
  const wereTried = proposalIds.every((id) => tried.includes(id));
  // Until the list is read again, it still holds the approved ones too.
  if (wereTried && approval.data && proposalIds.length <= approval.data.left)
    return (
      <div className="border-t px-4 py-3">
        <Notice tone="warn">
          {t("result", { approved: approval.data.approved, left: approval.data.left })}{" "}
          <TextLink href={hrefs.proposal(first)}>{t("openReview")}</TextLink>
        </Notice>
      </div>
    );
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 border-t px-4 py-3">
      <p className="text-[13px] text-muted">{t("shownHint")}</p>
      <Button
        variant="primary"
        icon={Check}
        busy={approval.isPending || wereTried}
        onClick={() => approval.mutate({ id: importId, proposalIds })}
      >
        {t("shown", { count: proposalIds.length })}
      </Button>
    </div>
  );
}

export function ApproveAllDialog({ run: { id, waiting, status } }: { run: Import }): ReactNode {
  const t = useTranslations("imports.approve");
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const { may } = useWorkspace();
  const [done, setDone] = useState<number>();

  async function approveAll(): Promise<ReactNode> {
    const sum = { approved: 0, left: 0 };
    let cursor: string | undefined;
    try {
      do {
        setDone(sum.approved + sum.left);
        const step = await client.imports.approve.mutate({ id, cursor });
        sum.approved += step.approved;
        sum.left += step.left;
        cursor = step.nextCursor ?? undefined;
      } while (cursor);
    } finally {
      setDone(undefined);
      void queryClient.invalidateQueries();
    }
    return (
      <Notice tone={sum.left > 0 ? "warn" : "good"}>
        {t("result", sum)} {sum.left > 0 && <TextLink href="/review">{t("openReview")}</TextLink>}
      </Notice>
    );
  }
  if (!may.configure) return null;
  return (
    <FormDialog
      trigger={
        <Button icon={CheckCheck} disabled={waiting === 0 || status === "running"}>
          {t("all")}
        </Button>
      }
      title={t("allTitle", { count: waiting })}
      description={t("allHint")}
      submitLabel={t("all")}
      onSubmit={approveAll}
    >
      {done !== undefined && (
        <Progress label={t("progress", { done, total: waiting })} done={done} total={waiting} />
      )}
    </FormDialog>
  );
}
