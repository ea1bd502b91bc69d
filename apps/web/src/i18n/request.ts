import { getRequestConfig } from "next-intl/server";
import messages from "./en";

export default getRequestConfig(async () => ({ locale: "en", messages, timeZone: "UTC" }));
