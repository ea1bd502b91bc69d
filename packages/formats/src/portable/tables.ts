import { z } from "zod";
import { type Column, mapStrings } from "./columns";
import { TABLES } from "./schema";

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

type ValuesOf<Columns> = {
  [Name in keyof Columns]: Columns[Name] extends { schema: infer Schema } ? z.infer<Schema> : never;
};
export type Row<Table extends TableName> = ValuesOf<(typeof TABLES)[Table]>;
export type Tables = { [Table in TableName]: Row<Table>[] };
export type AnyRow = Record<string, unknown>;

export function columnsOf(table: TableName): [name: string, column: Column][] {
  return Object.entries(TABLES[table]);
}

export function rowSchema<Table extends TableName>(table: Table): z.ZodType<Row<Table>> {
  const shape = Object.fromEntries(columnsOf(table).map(([name, { schema }]) => [name, schema]));
  return z.object(shape) as z.ZodType as z.ZodType<Row<Table>>;
}

/** Builds every table in the same way. */
export function eachTable(rowsOf: (table: TableName) => AnyRow[]): Tables {
  return Object.fromEntries(TABLE_NAMES.map((table) => [table, rowsOf(table)])) as Tables;
}

/** The tables with a change made to each string of the columns that `changeFor` gives one for. */
export function changeStrings(
  tables: Tables,
  changeFor: (column: Column, table: TableName, name: string) => ((text: string) => string) | undefined,
): Tables {
  return eachTable((table) => {
    const changes = columnsOf(table).map(([name, column]) => ({
      name,
      change: changeFor(column, table, name),
    }));
    return tables[table].map((row: AnyRow) => {
      const changed: AnyRow = {};
      for (const { name, change } of changes)
        changed[name] = change ? mapStrings(row[name], change) : row[name];
      return changed;
    });
  });
}
