import { useTranslations } from "next-intl";

/** Two commands that show an agent's key at work on this very server. Call it only in the browser. */
export function useFirstCalls(): { write: string; recall: string } {
  const t = useTranslations("start");
  const call = (path: string, body: object): string =>
    [
      `curl ${location.origin}/api/v1/${path}`,
      `-H "Authorization: Bearer $MEMWARDEN_KEY"`,
      `-H "Content-Type: application/json"`,
      `-d '${JSON.stringify(body)}'`,
    ].join(" \\\n  ");
  return {
    write: call("memories", { text: t("sampleFact") }),
    recall: call("recall", { query: t("sampleQuery") }),
  };
}
