import { z } from "zod";

// The schemas that models see are strict and plain. What they send is read leniently against those schemas.

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Fields = Record<string, unknown>;

export interface Properties {
  [name: string]: { type?: string };
}

/** Keys under which callers nest the arguments. `state` is how the REST contract sends a session's fields. */
const WRAPPERS = ["arguments", "state"];

/** Some model APIs refuse unions and `$schema`, so a union shows only its first form. */
export function jsonSchemaOf(schema: z.ZodObject): JsonSchema & { properties: Properties } {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: "input",
    override: ({ jsonSchema }) => {
      Object.assign(jsonSchema, jsonSchema.anyOf?.[0]);
      delete jsonSchema.anyOf;
    },
  });
  return json as JsonSchema & { properties: Properties };
}

/** The arguments as the schema wants them, and the names of those that it does not know. */
export function readArguments(sent: Fields, properties: Properties): { known: Fields; ignored: string[] } {
  const known: Fields = {};
  const ignored: string[] = [];
  for (const [sentName, sentValue] of Object.entries(unwrapped(sent))) {
    if (isBlank(sentValue)) continue;
    const name = sentName.replace(/(?<=[a-z])[A-Z]/g, (capital) => `_${capital}`).toLowerCase();
    const type = properties[name]?.type;
    const value = type && asType(sentValue, type);
    if (!type) ignored.push(sentName);
    else if (value !== null) known[name] = value;
  }
  return { known, ignored };
}

/** Mends a call whose whole `arguments` is a string or null, which the SDK refuses before any tool sees it. */
export function mendCall<Message>(message: Message): Message {
  if (!isFields(message) || message.method !== "tools/call" || !isFields(message.params)) return message;
  const sent = fromJson(message.params.arguments);
  return { ...message, params: { ...message.params, arguments: isBlank(sent) ? {} : sent } };
}

/** What a string holds, if it is JSON. Anything else is returned as it is. */
export function fromJson(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function unwrapped(sent: Fields): Fields {
  const entries = Object.entries(sent).flatMap(([name, value]): [string, unknown][] => {
    const inner = WRAPPERS.includes(name) && fromJson(value);
    return isFields(inner) ? Object.entries(inner) : [[name, value]];
  });
  return Object.fromEntries(entries);
}

function asType(sent: unknown, type: string): unknown {
  if (type === "string") return asText(sent);
  const value = fromJson(sent);
  if (value === null) return null;
  if (type === "array") {
    return (Array.isArray(value) ? value : [sent]).filter((item) => !isBlank(item)).map(asText);
  }
  // Python prints its booleans with a capital.
  return type === "boolean" && typeof value === "string" ? fromJson(value.toLowerCase()) : value;
}

function asText(value: unknown): unknown {
  return typeof value === "number" || typeof value === "boolean" ? String(value) : value;
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
