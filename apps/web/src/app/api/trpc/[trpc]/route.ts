import { getServices, handleTrpc } from "@memwarden/api";

async function handle(request: Request): Promise<Response> {
  return handleTrpc(await getServices(), request);
}

export { handle as GET, handle as POST };
