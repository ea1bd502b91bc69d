import { titled } from "@/lib/titled";

export { ConnectScreen as default } from "@/features/connect/connect-screen";

export const generateMetadata = titled("connect");
