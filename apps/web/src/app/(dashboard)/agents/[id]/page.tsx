import { titled } from "@/lib/titled";

export { AgentScreen as default } from "@/features/agents/agent-screen";

export const generateMetadata = titled("agent");
