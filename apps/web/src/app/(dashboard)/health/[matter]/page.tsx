import { titled } from "@/lib/titled";

export { MatterScreen as default } from "@/features/health/matter-screen";

export const generateMetadata = titled("health");
