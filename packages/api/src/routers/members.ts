import {
  browseInvitations,
  browseInvitationsInput,
  browseMembers,
  browseMembersInput,
  byId,
  invite,
  inviteInput,
  listMembers,
  revokeInvitation,
  setRole,
  setRoleInput,
} from "@memwarden/engine";
import { procedure, router } from "../trpc";

export const membersRouter = router({
  list: procedure.query(({ ctx }) => listMembers(ctx.engine)),
  invite: procedure.input(inviteInput).mutation(({ ctx, input }) => invite(ctx.engine, input)),
  revokeInvitation: procedure.input(byId).mutation(({ ctx, input }) => revokeInvitation(ctx.engine, input)),
  setRole: procedure.input(setRoleInput).mutation(({ ctx, input }) => setRole(ctx.engine, input)),
  browse: procedure.input(browseMembersInput).query(({ ctx, input }) => browseMembers(ctx.engine, input)),
  invitations: procedure
    .input(browseInvitationsInput)
    .query(({ ctx, input }) => browseInvitations(ctx.engine, input)),
});
