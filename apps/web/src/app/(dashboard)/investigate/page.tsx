import { titled } from "@/lib/titled";

export { InvestigateScreen as default } from "@/features/investigate/investigate-screen";

export const generateMetadata = titled("investigate");
