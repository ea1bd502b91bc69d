import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { mendCall } from "./arguments";
import type { Connection } from "./connection";
import { createServer } from "./create-server";

/** Serves either protocol generation until stdin closes. Stdout is the protocol's, so faults go to stderr. */
export function serveOnStdio(connection: Connection): Promise<void> {
  const transport = new StdioServerTransport();
  serveStdio(() => createServer(connection), {
    transport,
    onerror: (error) => console.error(`memwarden mcp: ${error.message}`),
  });
  const { onmessage, onclose } = transport;
  transport.onmessage = (message) => onmessage?.(mendCall(message));
  return new Promise((resolve) => {
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
  });
}
