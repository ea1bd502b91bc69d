"use client";

import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { useWorkspace } from "@/features/shell/workspace";
import { SelectFilter } from "./table/filters";

export function AgentFilter({
  list,
}: Pick<ComponentProps<typeof SelectFilter<"agentId">>, "list">): ReactNode {
  const t = useTranslations("common");
  const options = useWorkspace().agents.map(({ id, name }) => ({ value: id, label: name }));
  return <SelectFilter list={list} name="agentId" label={t("agent")} options={options} />;
}
