import { titled } from "@/lib/titled";

export { SessionScreen as default } from "@/features/sessions/session-screen";

export const generateMetadata = titled("session");
