/** A catalogue's messages, each with its dotted key. */
export function flatten(messages: object, prefix = ""): [key: string, message: string][] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}
