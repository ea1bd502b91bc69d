import { Languages } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLanguage } from "@/i18n/use-language";

export function LanguageSwitch(): ReactNode {
  const t = useTranslations("shell");
  const { value, options, onChange } = useLanguage();
  return (
    <fieldset
      aria-label={t("language")}
      className="flex items-center justify-center gap-1 text-[13px] text-muted"
    >
      <Languages aria-hidden className="size-4" />
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          lang={option.lang}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="rounded px-2 py-1 hover:text-ink aria-pressed:font-medium aria-pressed:text-ink"
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
