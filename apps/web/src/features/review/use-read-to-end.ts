import { type RefObject, useCallback, useEffect, useRef, useState } from "react";

/** Less than a screen, since the header covers its top. */
const PAGE = 0.7;

/** Whether the end of something long has been on screen, and a way to page towards it. */
export function useReadToEnd(): { end: RefObject<HTMLDivElement | null>; isRead: boolean; readOn(): void } {
  const end = useRef<HTMLDivElement>(null);
  const [isRead, setRead] = useState(false);
  const check = useCallback(() => {
    if (end.current && end.current.getBoundingClientRect().top <= innerHeight) setRead(true);
  }, []);
  useEffect(() => {
    check();
    addEventListener("scroll", check);
    return () => removeEventListener("scroll", check);
  }, [check]);
  return {
    end,
    isRead,
    readOn() {
      scrollBy({ top: innerHeight * PAGE });
      check();
    },
  };
}
