import { getServices, handleRest } from "@memwarden/api";

async function handle(request: Request): Promise<Response> {
  return handleRest(await getServices(), request);
}

export { handle as GET, handle as POST, handle as PUT, handle as PATCH, handle as DELETE };
