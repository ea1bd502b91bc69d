import { titled } from "@/lib/titled";

export { BriefScreen as default } from "@/features/brief/brief-screen";

export const generateMetadata = titled("brief");
