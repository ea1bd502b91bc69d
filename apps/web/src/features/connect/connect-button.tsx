import { Plug } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { useWorkspace } from "@/features/shell/workspace";

/** The way on from a page that stays empty until an agent is at work. */
export function ConnectButton(): ReactNode {
  const t = useTranslations("connect");
  if (!useWorkspace().may.write) return null;
  return (
    <LinkButton href="/connect" prefetch={false} icon={Plug}>
      {t("title")}
    </LinkButton>
  );
}
