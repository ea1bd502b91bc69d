/** Opens and migrates the database at start, so that a bad setting stops the server at once. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    const { getServices } = await import("@memwarden/api");
    await getServices();
  }
}
