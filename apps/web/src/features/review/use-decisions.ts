import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { useGateAnswer } from "@/features/memories/content-form";
import { useServerText } from "@/i18n/use-server-text";
import { type Inputs, statusOf, useTRPC, useTRPCClient } from "@/lib/trpc";
import { useErrorText } from "@/lib/use-notify";
import type { Group } from "./types";
import { groupWith, type Queue } from "./use-queue";
import type { Step, UndoStack } from "./use-undo-stack";

/** One toast at a time, so that its Undo always means the latest step. At the side, it covers no proposal. */
const TOAST = { id: "review", position: "bottom-left" } as const;

export interface Decisions {
  isBusy: boolean;
  /** Why the server refused the last decision on the view that is now refreshed. */
  conflict: string | undefined;
  decide(decision: Inputs["review"]["decide"]): void;
  /** Throws what its form should show. */
  edit(edit: Inputs["review"]["edit"]): Promise<void>;
  takeOut(ids: string[]): void;
  putBack: (() => void) | undefined;
  showLatest(): void;
  undo(): void;
}

export function useDecisions(queue: Queue, stack: UndoStack): Decisions {
  const t = useTranslations("review");
  const say = useServerText();
  const trpc = useTRPC();
  const api = useTRPCClient();
  const errorText = useErrorText();
  const announce = useGateAnswer();
  const decision = useMutation(trpc.review.decide.mutationOptions());
  const editing = useMutation(trpc.review.edit.mutationOptions());
  const undoing = useMutation(trpc.review.undo.mutationOptions());
  const [conflict, setConflict] = useState<{ ids: string[]; message: string }>();

  const { held, alone, index } = queue;
  const id = held?.id ?? "";
  const ids = held?.group?.members.map((member) => member.id) ?? [id];
  const stay = (groups: Group[]): string => groupWith(groups, ids)?.id ?? id;
  const moveOn = (groups: Group[]): string | undefined =>
    (groupWith(groups, ids) ?? groups[Math.max(0, index)] ?? groups[0])?.id;

  function attempt(work: () => Promise<void>): Promise<void> {
    setConflict(undefined);
    return queue.whileBusy(() =>
      work().catch((error: Error) => (statusOf(error) === 409 ? refresh(error) : Promise.reject(error))),
    );
  }
  const report = (error: Error): void => void toast.error(errorText(error));
  const run = (work: () => Promise<void>): void => void attempt(work).catch(report);

  /** A group shows what its members were proposed against. One whose target has moved must be seen alone. */
  async function refresh({ message }: Error): Promise<void> {
    const details = await Promise.all(
      (ids.length > 1 ? ids : []).map((id) => api.proposals.inspect.query({ id })),
    );
    const moved = details.filter((one) => one.currentHasChanged).map((one) => one.proposal.id);
    await queue.reload((groups) => moved[0] ?? stay(groups), [...alone, ...moved]);
    // The advice that ends the message is for programs, and is already followed here.
    setConflict({ ids, message: message.replace(/ (Reload the queue|Look again,).*$/, "") });
  }

  function record(step: Pick<Step, "label" | "decisionId">): void {
    stack.push({ ...step, id, alone });
    toast.success(step.label, {
      ...TOAST,
      action: { label: t("undo"), onClick: () => latestUndo.current() },
    });
  }

  function undo(): void {
    const step = stack.last;
    if (!step || queue.isBusy) return;
    run(async () => {
      try {
        if (step.decisionId) await undoing.mutateAsync({ id: step.decisionId });
      } catch (error) {
        // A step that the server refuses would otherwise block those beneath it.
        if (statusOf(error) === 409) stack.pop();
        return report(error as Error);
      }
      stack.pop();
      toast.success(t("undone", { what: step.label }), { ...TOAST, action: undefined });
      await queue.reload(() => step.id, step.alone);
    });
  }
  const latestUndo = useRef(undo);
  useEffect(() => {
    latestUndo.current = undo;
  });
  useEffect(() => () => void toast.dismiss(TOAST.id), []);

  return {
    isBusy: queue.isBusy,
    conflict: conflict?.ids.includes(id) ? say(conflict.message) : undefined,
    decide: ({ approve = [], reject = [], reason }) =>
      run(async () => {
        const { id: decisionId } = await decision.mutateAsync({ approve, reject, reason });
        const outcome = reject.length === 0 ? "approved" : approve.length === 0 ? "rejected" : "picked";
        record({
          decisionId,
          label: t(`done.${outcome}`, { approved: approve.length, rejected: reject.length }),
        });
        await queue.reload(moveOn);
      }),
    edit: (edit) =>
      attempt(async () => {
        const answer = await editing.mutateAsync(edit);
        if (answer.outcome !== "stored") announce(answer);
        record({ decisionId: answer.decisionId, label: t("done.edited") });
        await queue.reload(moveOn);
      }),
    takeOut: (taken) =>
      run(async () => {
        const waiting = alone.filter((one) => groupWith(queue.groups, [one]));
        await queue.reload(() => ids.find((one) => !taken.includes(one)) ?? id, [...waiting, ...taken]);
        record({ label: t("done.takenOut", { count: taken.length }) });
      }),
    putBack: alone.includes(id)
      ? () =>
          run(() =>
            queue.reload(
              stay,
              alone.filter((one) => one !== id),
            ),
          )
      : undefined,
    showLatest: () => run(() => queue.reload(stay)),
    undo,
  };
}
