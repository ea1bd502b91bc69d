const MARGIN = 10;

export function show(label: string, text: string): void {
  console.log(label.padEnd(MARGIN) + text.replaceAll("\n", `\n${" ".repeat(MARGIN)}`));
}

export function heading(text: string): void {
  console.log(`\n== ${text}`);
}

/** Runs an example, and tells of a failure in a sentence instead of a stack trace. */
export async function run(example: () => Promise<void>): Promise<void> {
  try {
    if (!process.env.MEMWARDEN_KEY)
      throw new Error("Set MEMWARDEN_KEY to an agent's key, from the dashboard.");
    await example();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
