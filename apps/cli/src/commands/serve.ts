import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { wholeNumber } from "../terminal/parsers";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("run the server and its dashboard")
    .option("--port <port>", "where it listens (default: PORT, or 7420)", portNumber)
    .option("--host <host>", "the address that it listens on (default: HOST, or 127.0.0.1)")
    .action(async ({ port, host }) => {
      if (port !== undefined) process.env.PORT = String(port);
      if (host) process.env.HOST = host;
      // The script resolves a relative MEMWARDEN_HOME against this.
      process.env.INIT_CWD = process.cwd();
      // In this process, so that a signal reaches the server. The path starts at the bundle.
      await import(new URL("../../../scripts/start.mjs", import.meta.url).href);
    });
}

function portNumber(text: string): number {
  if (wholeNumber(text) > 65535) throw new InvalidArgumentError("It must be 65535 or less.");
  return Number(text);
}
