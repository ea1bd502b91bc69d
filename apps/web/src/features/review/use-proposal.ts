import { useQuery } from "@tanstack/react-query";
import type { Query } from "@/components/ui/states";
import { useTRPC } from "@/lib/trpc";
import type { Narrowing, ProposalDetail } from "./types";

/** What is being read stays as it was loaded. The server refuses a decision on it if it has changed. */
export const AS_LOADED = { gcTime: 0, refetchOnWindowFocus: false, refetchOnReconnect: false };

export function useProposal(
  id: string,
  { narrowing, isPaused }: { narrowing?: Narrowing; isPaused?: boolean } = {},
): Query<ProposalDetail> & { isFetching: boolean } {
  return useQuery(
    useTRPC().proposals.inspect.queryOptions({ id, ...narrowing }, { ...AS_LOADED, enabled: !isPaused }),
  );
}
