"use client";

import { useTranslations } from "next-intl";
import { useEffect } from "react";

/** Whatever can change a value or send a form. A custom message holds a field invalid until it is cleared. */
const CLEARED_BY = ["input", "click", "keydown"];

/** The browser words its own validation in its language, which need not be the page's. */
export function ValidationMessages(): null {
  const t = useTranslations("common.invalid");
  useEffect(() => {
    const marked = new Set<HTMLInputElement>();
    function messageFor({ validity, type, minLength, maxLength, min, max }: HTMLInputElement): string {
      if (validity.valueMissing) return t(["select-one", "radio"].includes(type) ? "choice" : "missing");
      if (validity.typeMismatch) return t(type === "email" ? "email" : "url");
      if (validity.tooShort) return t("tooShort", { length: minLength });
      if (validity.tooLong) return t("tooLong", { length: maxLength });
      if (validity.rangeUnderflow) return t("tooLow", { limit: min });
      return validity.rangeOverflow ? t("tooHigh", { limit: max }) : t("other");
    }
    function mark({ target }: Event): void {
      const field = target as HTMLInputElement;
      field.setCustomValidity(messageFor(field));
      marked.add(field);
    }
    function clear(): void {
      for (const field of marked) field.setCustomValidity("");
      marked.clear();
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener("invalid", mark, options);
    for (const type of CLEARED_BY) document.addEventListener(type, clear, options);
    return () => {
      listening.abort();
      clear();
    };
  }, [t]);
  return null;
}
