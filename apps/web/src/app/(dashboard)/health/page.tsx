import { titled } from "@/lib/titled";

export { HealthScreen as default } from "@/features/health/health-screen";

export const generateMetadata = titled("health");
