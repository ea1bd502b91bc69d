const TIME_COLUMN = /At$|^(validFrom|validTo|since)$/;

/** In a row that PostgreSQL gave as JSON, a time is text with no zone. This makes each a date, in place. */
export function reviveTimes(row: Record<string, unknown>): void {
  for (const column in row) {
    if (row[column] !== null && TIME_COLUMN.test(column)) row[column] = new Date(`${row[column]}Z`);
  }
}
