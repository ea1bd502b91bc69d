import {
  type ArrayNode,
  evaluate,
  type Mode,
  type ObjectNode,
  parse,
  type ValueNode,
} from "@humanwhocodes/momoa";
import { backOverSpace, cutItem, lineEnding, type Span, splice } from "./splice";

export type JsonPath = (string | number)[];
type Container = ObjectNode | ArrayNode;
type Item = ObjectNode["members"][number] | ArrayNode["elements"][number];

/** A JSON, JSONC or JSON5 object. Each edit gives a new one, in which all other text is as it was. */
export class JsonFile {
  readonly text: string;
  readonly #mode: Mode;
  readonly #root: ValueNode;
  /** The offsets of the commas between items, as opposed to those in strings and comments. */
  readonly #commas: number[];

  constructor(text: string, mode: Mode) {
    this.text = text.trim() ? text : "{}\n";
    this.#mode = mode;
    const options = { mode, tokens: true, allowTrailingCommas: mode !== "json" };
    const { body, tokens = [] } = parse(this.text.replace(/^\uFEFF/, " "), options);
    if (body.type !== "Object") throw new Error("It does not hold an object.");
    this.#root = body;
    this.#commas = tokens.filter(({ type }) => type === "Comma").map((token) => token.loc.start.offset);
  }

  get(path: JsonPath): unknown {
    const node = this.#find(path);
    return node && evaluate(node);
  }

  /** Makes the objects on the way, where they are missing. */
  set(path: string[], value: unknown): JsonFile {
    const [parentPath, key] = [path.slice(0, -1), String(path.at(-1))];
    const parent = this.#find(parentPath);
    if (!parent) return this.set(parentPath, { [key]: value });
    if (parent.type !== "Object") throw new Error(`"${parentPath.join(".")}" is not an object.`);
    const old = itemAt(parent, key);
    if (!old) return this.#insert(parent, value, `${JSON.stringify(key)}: `);
    return this.#with(
      splice(this.text, spanOf(old.value), this.#print(value, this.#indentAt(spanOf(old)[0]))),
    );
  }

  append(path: string[], value: unknown): JsonFile {
    const list = this.#find(path);
    if (!list) return this.set(path, [value]);
    if (list.type !== "Array") throw new Error(`"${path.join(".")}" is not a list.`);
    return this.#insert(list, value, "");
  }

  remove(path: JsonPath): JsonFile {
    const parent = this.#find(path.slice(0, -1));
    const item = itemAt(parent, path.at(-1));
    if (!item || !isContainer(parent)) return this;
    const [open, close] = spanOf(parent);
    const [start, end] = spanOf(item);
    const items = itemsOf(parent);
    const [previous, next] = [items[items.indexOf(item) - 1], items[items.indexOf(item) + 1]];
    const text = cutItem(this.text, [start, end], {
      before: previous && this.#commaIn([spanOf(previous)[1], start]),
      after: this.#commaIn([end, next ? spanOf(next)[0] : close]),
    });
    const inside: Span = [open + 1, close - 1 - (this.text.length - text.length)];
    return this.#with(text.slice(...inside).trim() ? text : splice(text, inside));
  }

  /** Removes the objects and lists on `path` that are empty now, unless `original` had them too. */
  prune(path: string[], original: JsonFile): JsonFile {
    if (path.length === 0) return this;
    const node = this.#find(path);
    const isLeftover =
      node && /^(\{\}|\[\])$/.test(this.text.slice(...spanOf(node))) && !original.#find(path);
    return (isLeftover ? this.remove(path) : this).prune(path.slice(0, -1), original);
  }

  #insert(container: Container, value: unknown, label: string): JsonFile {
    const { text } = this;
    const [open, close] = spanOf(container);
    const last = itemsOf(container).at(-1);
    const lastEnd = last ? spanOf(last)[1] : open + 1;
    const hasTrailingComma = this.#commaIn([lastEnd, close]) !== undefined;
    // After any comment that closes the last line, so that it stays with its item.
    const at = backOverSpace(text, close - 1);
    const closesOnOwnLine = text.slice(at, close).includes("\n");

    let added = `${last ? " " : ""}${label}${JSON.stringify(value)}`;
    if (closesOnOwnLine || !last) {
      const outer = this.#indentAt(open);
      const followsLast = last && last.loc.start.line > container.loc.start.line;
      const indent = followsLast ? this.#indentAt(spanOf(last)[0]) : outer + this.#indentUnit();
      added = `${lineEnding(text)}${indent}${label}${this.#print(value, indent)}`;
      if (!closesOnOwnLine) added += lineEnding(text) + outer;
    }
    const longer = splice(text, [at, at], hasTrailingComma ? `${added},` : added);
    return this.#with(last && !hasTrailingComma ? splice(longer, [lastEnd, lastEnd], ",") : longer);
  }

  #find(path: JsonPath): ValueNode | undefined {
    return path.reduce<ValueNode | undefined>((node, key) => itemAt(node, key)?.value, this.#root);
  }

  #commaIn([start, end]: Span): number | undefined {
    return this.#commas.find((offset) => offset >= start && offset < end);
  }

  #indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
  }

  #indentUnit(): string {
    return /^[ \t]+(?=["'\w$])/m.exec(this.text)?.[0] ?? "  ";
  }

  #print(value: unknown, indent: string): string {
    return JSON.stringify(value, null, this.#indentUnit()).replaceAll("\n", lineEnding(this.text) + indent);
  }

  #with(text: string): JsonFile {
    return new JsonFile(text, this.#mode);
  }
}

function isContainer(node: ValueNode | undefined): node is Container {
  return node?.type === "Object" || node?.type === "Array";
}

function itemsOf(container: Container): Item[] {
  return container.type === "Object" ? container.members : container.elements;
}

function itemAt(node: ValueNode | undefined, key: string | number | undefined): Item | undefined {
  if (node?.type === "Array") return typeof key === "number" ? node.elements[key] : undefined;
  if (node?.type !== "Object") return undefined;
  // Of two members with one name, parsers keep the last.
  return node.members.findLast(({ name }) => (name.type === "String" ? name.value : name.name) === key);
}

function spanOf({ loc }: ValueNode | Item): Span {
  return [loc.start.offset, loc.end.offset];
}
