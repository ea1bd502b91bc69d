import { getServices, handleAuth } from "@memwarden/api";

async function handle(request: Request): Promise<Response> {
  return handleAuth(await getServices(), request);
}

export { handle as GET, handle as POST };
