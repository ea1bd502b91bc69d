"use client";

import { useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use } from "react";
import { type Outputs, useTRPC } from "@/lib/trpc";

export type Workspace = Outputs["team"]["workspace"];

/** Agents write all day, so the counts and queues on screen refresh by themselves. */
export const REFRESH_MS = 10_000;

const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function WorkspaceProvider({
  initial,
  children,
}: {
  initial: Workspace;
  children: ReactNode;
}): ReactNode {
  const options = { initialData: initial, staleTime: REFRESH_MS, refetchInterval: REFRESH_MS };
  const { data } = useQuery(useTRPC().team.workspace.queryOptions(undefined, options));
  return <WorkspaceContext value={data}>{children}</WorkspaceContext>;
}

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error("useWorkspace needs the dashboard's shell around it");
  return workspace;
}
