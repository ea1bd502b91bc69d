/** Opens and migrates the database at start, so that a bad setting stops the server at once. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    const { getServices, operateProcess } = await import("@memwarden/api");
    const services = await getServices();
    // The launcher owns the HTTP server, and cannot import from this bundle.
    Object.assign(globalThis, { memwardenOperate: operateProcess.bind(null, services) });
  }
}
