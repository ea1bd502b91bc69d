import { titled } from "@/lib/titled";

export { MembersScreen as default } from "@/features/members/members-screen";

export const generateMetadata = titled("members");
