import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { toast } from "sonner";
import { useWorkspace } from "@/features/shell/workspace";
import { openTeam } from "@/lib/team-cookie";
import { useTRPC } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";

const TOAST = { id: "demo" };

export function useIsDemo(): boolean {
  const { teams, teamId } = useWorkspace();
  return teams.some((team) => team.id === teamId && team.isDemo);
}

/** Opens the person's demo team, making it first if need be. */
export function useDemo(): { open(): void; isOpening: boolean } {
  const t = useTranslations("demo");
  const errorText = useErrorText();
  const creation = useMutation(
    useTRPC().team.createDemo.mutationOptions({
      onMutate: () => void toast.loading(t("building"), TOAST),
      onSuccess: ({ teamId }) => openTeam(teamId),
      onError: (error) => toast.error(errorText(error), TOAST),
    }),
  );
  return { open: () => creation.mutate(), isOpening: creation.isPending || creation.isSuccess };
}
