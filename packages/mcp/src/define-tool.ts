import type { CallOptions, Memwarden, Scope } from "@memwarden/client";
import type { McpServer, StandardSchemaWithJSON, ToolAnnotations } from "@modelcontextprotocol/server";
import { z } from "zod";
import { jsonSchemaOf, readArguments } from "./arguments";
import type { Connection } from "./connection";
import { oneLine } from "./prompt-text";
import { scopeArguments, scopeOfCall } from "./scope";

export interface Call {
  client: Memwarden;
  scope: Scope;
  now: Date;
  stamp: Connection["stamp"];
  options: CallOptions;
}

/** Some clients show a model only the text, and others only the data, so each must stand alone. */
export interface Answer {
  text: string;
  data: object;
}

interface Definition<Input> {
  name: string;
  title: string;
  description: string;
  annotations: ToolAnnotations;
  input: z.ZodObject & z.ZodType<Input>;
  run(input: Input, call: Call): Promise<Answer>;
}

/** Adds itself to a server. */
export type Tool = (server: McpServer, connection: Connection, fixed: Scope) => void;

type Sent = Record<string, unknown>;

export function defineTool<Input>({ name, input, run, ...about }: Definition<Input>): Tool {
  const schema = jsonSchemaOf(input.extend(scopeArguments.shape));

  /** The SDK only advertises this schema. The arguments are checked below, once they have been mended. */
  function advertised(fixed: Scope): StandardSchemaWithJSON<Sent> {
    const open = Object.entries(schema.properties).filter(([field]) => !fixed[field as keyof Scope]);
    const json = (): Sent => ({ ...schema, properties: Object.fromEntries(open) });
    const validate = (sent: unknown): { value: Sent } => ({ value: sent as Sent });
    return {
      "~standard": { version: 1, vendor: "memwarden", validate, jsonSchema: { input: json, output: json } },
    };
  }

  return (server, connection, fixed) => {
    const annotations = { destructiveHint: false, openWorldHint: false, ...about.annotations };
    // The SDK turns whatever this throws into a tool error, which the model reads.
    server.registerTool(
      name,
      { ...about, annotations, inputSchema: advertised(fixed) },
      async (sent, context) => {
        const { known, ignored } = readArguments(sent, schema.properties);
        const { text, data } = await run(parse(input, known), {
          client: connection.client(),
          scope: scopeOfCall(connection.scope(), parse(scopeArguments, known)),
          now: connection.now(),
          stamp: connection.stamp,
          options: { trigger: `mcp:${name}`, signal: context.mcpReq.signal },
        });
        const warning =
          ignored.length > 0 && `Ignored, as ${name} has no such argument: ${ignored.join(", ")}.`;
        return {
          content: [{ type: "text", text: warning ? `${text}\n${oneLine(warning)}` : text }],
          structuredContent: { ...data, ...(warning && { warning }) },
        };
      },
    );
  };
}

function parse<Input>(schema: z.ZodType<Input>, sent: Sent): Input {
  const parsed = schema.safeParse(sent);
  if (parsed.success) return parsed.data;
  throw new Error(
    `Nothing was done. Correct the arguments and call again.\n${z.prettifyError(parsed.error)}`,
  );
}
