import { titled } from "@/lib/titled";

export { NotificationsScreen as default } from "@/features/notifications/notifications-screen";

export const generateMetadata = titled("notifications");
