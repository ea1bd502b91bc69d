import { getServices, handleMcp } from "@memwarden/api";

async function handle(request: Request): Promise<Response> {
  return handleMcp(await getServices(), request);
}

export { handle as GET, handle as POST, handle as DELETE };
