import { titled } from "@/lib/titled";

export { OverviewScreen as default } from "@/features/overview/overview-screen";

export const generateMetadata = titled("overview");
