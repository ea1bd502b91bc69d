import type { ReactNode } from "react";
import { Count } from "../ui/count";
import { TimeOrNever } from "../ui/time";
import type { CsvValue } from "./csv";
import type { ShownColumn } from "./data-table";

type FieldsOf<Row, Value> = {
  [Field in keyof Row & string]: Row[Field] extends Value ? Field : never;
}[keyof Row & string];

/**
 * A column sorts if its id is among the table's sorts. Its `value` goes into a CSV file, and is shown unless
 * it has a `cell`. That is the row's field of the same name by default, and null for buttons and pictures.
 */
export type Column<Row> = Omit<ShownColumn<Row>, "id" | "cell"> & {
  cell?(row: Row): ReactNode;
  /** Hidden until the reader asks for it. */
  optional?: boolean;
} & (
    | { id: FieldsOf<Row, CsvValue>; value?: undefined }
    | { id: string; value: ((row: Row) => CsvValue) | null }
  );

export function valueIn<Row>({ id, value }: Column<Row>, row: Row): CsvValue {
  return value === undefined ? (row[id as keyof Row] as CsvValue) : value?.(row);
}

export function figureColumn<Row>(id: FieldsOf<Row, number>, header: string): Column<Row> {
  const value = (row: Row): number => row[id] as number;
  return {
    id,
    header,
    value,
    layout: "end",
    cell: (row) => (
      <span className="figure">
        <Count value={value(row)} />
      </span>
    ),
  };
}

export function timeColumn<Row>(id: FieldsOf<Row, string | null>, header: string): Column<Row> {
  const value = (row: Row): string | null => row[id] as string | null;
  return { id, header, value, layout: "end", cell: (row) => <TimeOrNever value={value(row)} /> };
}
