import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { toast } from "sonner";
import { type Inputs, useTRPC } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";

type Resolution = Inputs["findings"]["resolve"];
export type Chosen = Resolution["findings"];

/** What a person can decide, and the engine's remedy for it. */
const REMEDIES = {
  confirm: "confirm",
  retire: "retire",
  dismiss: "dismiss",
  keep: "confirm",
  keepOther: "keep_counterpart",
  keepBoth: "dismiss",
} satisfies Record<string, Resolution["remedy"]>;

export function useResolve(findings: Chosen): {
  resolve(decision: keyof typeof REMEDIES): Promise<void>;
  isBusy: boolean;
} {
  const t = useTranslations("health.done");
  const trpc = useTRPC();
  const queries = useQueryClient();
  const errorText = useErrorText();
  const { mutateAsync, isPending } = useMutation(
    trpc.findings.resolve.mutationOptions({
      // It stays busy until the list is fresh, so a second key press cannot meet the same finding.
      onSuccess: () => queries.invalidateQueries(trpc.findings.pathFilter()),
    }),
  );
  return {
    isBusy: isPending,
    resolve: (decision) =>
      mutateAsync({ findings, remedy: REMEDIES[decision] }).then(
        ({ resolved }) => void toast.success(t(decision, { count: resolved })),
        (error: Error) => void toast.error(errorText(error)),
      ),
  };
}
