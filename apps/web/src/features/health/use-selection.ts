import { useState } from "react";

export interface Selection {
  /** The ticked rows of this page. */
  ids: string[];
  /** Whether the rows of the other pages are meant too. */
  isAll: boolean;
  count: number;
  toggle(id: string): void;
  togglePage(): void;
  selectAll(): void;
}

/** Rows that leave the list leave the selection, and "all" lapses when the total is no longer what was seen. */
export function useSelection(shown: string[], total: number): Selection {
  const [picked, setPicked] = useState<{ ids: string[]; totalSeen?: number }>({ ids: [] });
  const ids = shown.filter((id) => picked.ids.includes(id));
  const isAll = picked.totalSeen === total && ids.length === shown.length;
  return {
    ids,
    isAll,
    count: isAll ? total : ids.length,
    toggle: (id) => setPicked({ ids: ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id] }),
    togglePage: () => setPicked({ ids: ids.length === shown.length ? [] : shown }),
    selectAll: () => setPicked({ ids: shown, totalSeen: total }),
  };
}
