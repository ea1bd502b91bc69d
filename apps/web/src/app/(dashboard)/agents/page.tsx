import { titled } from "@/lib/titled";

export { AgentsScreen as default } from "@/features/agents/agents-screen";

export const generateMetadata = titled("agents");
