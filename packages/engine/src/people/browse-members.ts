import { z } from "zod";
import type { Context } from "../context";
import { pageOfRows } from "../page-of-rows";
import { type Page, tableFields } from "../paging";
import { ROLES, TABLES } from "../vocabulary";
import { listMembers, type Members } from "./list-members";

const role = z.enum(ROLES).optional();

export const browseMembersInput = z.object({ ...tableFields(TABLES.members), role });
export const browseInvitationsInput = z.object({ ...tableFields(TABLES.invitations), role });

export async function browseMembers(
  context: Context,
  { role, ...input }: z.infer<typeof browseMembersInput>,
): Promise<Page<Members["members"][number]>> {
  const { members } = await listMembers(context);
  return pageOfRows(
    members,
    { places: (one) => one, searched: ({ name, email }) => [name, email], filters: { role } },
    input,
  );
}

export async function browseInvitations(
  context: Context,
  { role, ...input }: z.infer<typeof browseInvitationsInput>,
): Promise<Page<Members["invitations"][number]>> {
  const { invitations } = await listMembers(context);
  return pageOfRows(
    invitations.reverse(),
    { places: (one) => one, searched: ({ note }) => [note], filters: { role } },
    input,
  );
}
