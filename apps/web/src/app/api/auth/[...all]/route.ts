import { getServices } from "@memwarden/api";

async function handle(request: Request): Promise<Response> {
  return (await getServices()).auth.handler(request);
}

export { handle as GET, handle as POST };
