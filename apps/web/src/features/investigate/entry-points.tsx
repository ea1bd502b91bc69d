"use client";

import { useMutation } from "@tanstack/react-query";
import { ScanSearch } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Button, LinkButton } from "@/components/ui/button";
import { useWorkspace } from "@/features/shell/workspace";
import { useTRPC } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";
import { investigationHref } from "./types";

export const MAX_ANSWER = 20_000;

export function useIsLead(): boolean {
  return useWorkspace().person.role === "lead";
}

interface InvestigateLinkProps {
  from: "memory" | "session" | "trace" | "agent";
  id: string;
  small?: boolean;
}

export function InvestigateLink({ from, id, small }: InvestigateLinkProps): ReactNode {
  const t = useTranslations("pages");
  if (!useIsLead()) return null;
  return (
    <LinkButton small={small} icon={ScanSearch} href={`/investigate?${from}=${id}`} prefetch={false}>
      {t("investigate")}
    </LinkButton>
  );
}

/** The turn is the wrong answer, so there is nothing left to ask. */
export function InvestigateTurn({ sessionId, text }: { sessionId: string; text: string }): ReactNode {
  const t = useTranslations("investigate.start");
  const router = useRouter();
  const errorText = useErrorText();
  const start = useMutation(
    useTRPC().investigations.start.mutationOptions({
      onSuccess: ({ id }) => router.push(investigationHref(id)),
      onError: (error) => toast.error(errorText(error)),
    }),
  );
  if (!useIsLead()) return null;
  return (
    <Button
      small
      variant="quiet"
      icon={ScanSearch}
      className="-ml-2 mt-0.5"
      busy={start.isPending || start.isSuccess}
      onClick={() => start.mutate({ sessionId, answer: text.slice(0, MAX_ANSWER).toWellFormed() })}
    >
      {t("fromTurn")}
    </Button>
  );
}
