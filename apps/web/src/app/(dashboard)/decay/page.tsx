import { titled } from "@/lib/titled";

export { DecayScreen as default } from "@/features/decay/decay-screen";

export const generateMetadata = titled("decay");
