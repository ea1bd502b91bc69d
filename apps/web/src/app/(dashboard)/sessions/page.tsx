import { titled } from "@/lib/titled";

export { SessionsScreen as default } from "@/features/sessions/sessions-screen";

export const generateMetadata = titled("sessions");
