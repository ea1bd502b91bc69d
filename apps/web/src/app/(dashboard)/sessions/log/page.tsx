import { titled } from "@/lib/titled";

export { LogScreen as default } from "@/features/sessions/log-screen";

export const generateMetadata = titled("log");
