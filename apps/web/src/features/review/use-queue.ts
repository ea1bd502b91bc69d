import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Query } from "@/components/ui/states";
import { REFRESH_MS } from "@/features/shell/workspace";
import { type Outputs, useTRPC } from "@/lib/trpc";
import type { Group } from "./types";
import { type ReviewList, selecting, useReviewView } from "./use-review-params";

/** Long enough for a queue that was just fetched to be shown without fetching it again. */
const FRESH_MS = 2_000;

/** The decision on screen, as it was when it was opened. A proposal that is not in the queue has no group. */
interface Held {
  id: string;
  group: Group | undefined;
}

export interface Queue {
  query: Query<Outputs["review"]["queue"]>;
  groups: Group[];
  held: Held | undefined;
  /** What has become of the held group since, and its place in the list. */
  live: Group | undefined;
  index: number;
  alone: string[];
  /** Changes whenever the decision on screen is opened afresh. */
  viewKey: string;
  isBusy: boolean;
  select(id: string | undefined): void;
  /** Keeps every key paused until the work is done. */
  whileBusy(work: () => Promise<void>): Promise<void>;
  /** Fetches the queue, and opens the proposal that `pick` finds in it. */
  reload(pick: (groups: Group[]) => string | undefined, alone?: string[]): Promise<void>;
}

export function groupWith(groups: Group[], ids: string[]): Group | undefined {
  return groups.find((group) => group.members.some((member) => ids.includes(member.id)));
}

/** The list is live, but the decision on screen changes only when the reviewer acts. */
export function useQueue({ input: { search, project, storeId, agentId } }: ReviewList): Queue {
  const trpc = useTRPC();
  const client = useQueryClient();
  const [{ id, alone }, setView] = useReviewView();
  const [held, setHeld] = useState<Held>();
  const [reloads, setReloads] = useState(0);
  const [isWorking, setWorking] = useState(false);
  const optionsFor = (alone: string[]) =>
    trpc.review.queue.queryOptions({ search, project, storeId, agentId, alone }, { gcTime: FRESH_MS });
  const query = useQuery({
    ...optionsFor(alone),
    placeholderData: keepPreviousData,
    staleTime: FRESH_MS,
    refetchInterval: REFRESH_MS,
  });

  const groups = query.data?.groups ?? [];
  const isSettled = query.data !== undefined && !query.isPlaceholderData && !isWorking;
  if (isSettled && (held?.id ?? null) !== id)
    setHeld(id ? { id, group: groupWith(groups, [id]) } : undefined);
  const first = isSettled ? groups[0]?.id : undefined;
  useEffect(() => {
    if (!id && first) setView({ id: first });
  }, [id, first, setView]);

  const live = held && groupWith(groups, held.group?.members.map((member) => member.id) ?? [held.id]);
  return {
    query,
    groups,
    held,
    live,
    index: live ? groups.indexOf(live) : -1,
    alone,
    viewKey: `${held?.id} ${reloads}`,
    isBusy: !isSettled,
    select: (next) => void (isSettled && next && setView(selecting(next))),
    async whileBusy(work) {
      setWorking(true);
      await work().finally(() => setWorking(false));
    },
    async reload(pick, nextAlone = alone) {
      const fresh = await client.fetchQuery(optionsFor(nextAlone));
      const next = pick(fresh.groups);
      await setView({ ...selecting(next), alone: nextAlone });
      setHeld(next ? { id: next, group: groupWith(fresh.groups, [next]) } : undefined);
      setReloads((count) => count + 1);
    },
  };
}
