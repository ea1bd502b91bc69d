"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { SelectField } from "@/components/ui/fields";
import { useWorkspace } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import { useNotify } from "@/lib/use-notify";
import type { Store } from "./store-dialog";

export function Reviewers({ store: { id: storeId, reviewers } }: { store: Store }): ReactNode {
  const t = useTranslations("stores");
  const trpc = useTRPC();
  const notify = useNotify();
  const { may } = useWorkspace();
  const naming = useMutation(trpc.stores.setReviewer.mutationOptions());
  const removal = useMutation(trpc.stores.setReviewer.mutationOptions(notify(t("reviewerRemoved"))));
  const members = useQuery(trpc.members.list.queryOptions()).data?.members ?? [];
  const candidates = members.filter(
    ({ id, role }) => role === "member" && !reviewers.some((reviewer) => reviewer.id === id),
  );
  return (
    <div className="flex min-h-11 flex-wrap items-center gap-2 border-t px-4 py-2 text-[13px]">
      <span className="text-muted">{t("reviewedBy")}</span>
      <Badge>{t("leads")}</Badge>
      {reviewers.map(({ id: userId, name }) => (
        <span key={userId} className="flex items-center">
          <Badge tone="info">{name}</Badge>
          {may.configure && (
            <Button
              small
              variant="quiet"
              icon={X}
              aria-label={t("removeReviewer", { name })}
              onClick={() => removal.mutate({ storeId, userId, reviews: false })}
            />
          )}
        </span>
      ))}
      {may.configure && candidates.length > 0 && (
        <FormDialog
          trigger={
            <Button small className="ml-auto">
              {t("addReviewer")}
            </Button>
          }
          title={t("addReviewer")}
          description={t("reviewerHint")}
          submitLabel={t("addReviewer")}
          onSubmit={(values) => naming.mutateAsync({ storeId, userId: values.text("userId"), reviews: true })}
        >
          <SelectField
            name="userId"
            label={t("member")}
            options={candidates.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </FormDialog>
      )}
    </div>
  );
}
