import { useLayoutEffect } from "react";

/** Single-key shortcuts. They pause while the person types, or while a dialog or menu is open. */
export function useShortcuts(shortcuts: Record<string, (() => void) | false | undefined>): void {
  // Before the paint, or a quick reviewer's first key is lost and the next acts on the wrong row.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = shortcuts[event.key];
      const isTyping =
        event.target instanceof Element &&
        event.target.closest("input:not([type=checkbox]), textarea, select");
      const isCovered = document.querySelector('[role="dialog"], [role="menu"]');
      if (!action || isTyping || isCovered || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
        return;
      event.preventDefault();
      action();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [shortcuts]);
}
