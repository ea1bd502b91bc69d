import { cookies, headers } from "next/headers";
import { getRequestConfig } from "next-intl/server";
import { loadMessages } from "./load-messages";
import { LOCALE_COOKIE } from "./locales";
import { negotiate } from "./negotiate";

export default getRequestConfig(async () => {
  const chosen = (await cookies()).get(LOCALE_COOKIE)?.value;
  const locale = negotiate(chosen, (await headers()).get("accept-language"));
  // The server draws no date. The browser's provider takes the reader's zone.
  return { locale, messages: await loadMessages(locale), timeZone: "UTC" };
});
