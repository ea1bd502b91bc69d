import { useTerm } from "./use-term";

interface Stamped {
  tool?: string | null;
  model?: string | null;
  trigger?: string | null;
}

/** In `hook:SessionStart` the first part has words, and the rest is the event's or the tool's own name. */
export function useTrigger(): (trigger: string) => string {
  const term = useTerm();
  return (trigger) => {
    const [source = "", name] = trigger.split(/:(.*)/s);
    const words = term("trigger", source);
    if (words === source) return trigger;
    return name && source !== "flush" ? `${words} (${name})` : words;
  };
}

/** The tool, model and trigger of a write, as far as they are known. One of a client's own shows as it is. */
export function useStamps(): (stamped: Stamped) => string {
  const term = useTerm();
  const triggerName = useTrigger();
  return ({ tool, model, trigger }) =>
    [tool && term("tool", tool), model, trigger && triggerName(trigger)].filter(Boolean).join(" · ");
}
