import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useTRPC } from "@/lib/trpc";

const OFFERED = 5;

/** A connected tool writes under its repository, so a preview that names no project may find nothing at all. */
export function OtherProjects({ onChoose }: { onChoose(project: string): void }): ReactNode {
  const t = useTranslations("agents");
  const projects = useQuery(useTRPC().memories.projects.queryOptions()).data ?? [];
  if (projects.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center gap-2 text-[13px] text-muted">
      {t("noProject")}
      {projects.slice(0, OFFERED).map((project) => (
        <Button key={project} small className="max-w-full" onClick={() => onChoose(project)}>
          <span className="truncate">{project}</span>
        </Button>
      ))}
    </div>
  );
}
