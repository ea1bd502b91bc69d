import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvOf } from "./csv";
import { loadAllRows } from "./load-all-rows";

const readBack = (text: string) =>
  Papa.parse<string[]>(csvOf([[text, -1, null]]), { delimiter: "," }).data[0];

test.each(["=1+1", "+1", "-1+A1", "@SUM(A1)", "\t1", "\r=1", "  =1", "\n=1", "＝1", '=A1\n&"b"'])(
  "%j is not left to run as a formula",
  (text) => expect(readBack(text)).toEqual([`'${text}`, "-1", ""]),
);

test("other text is kept as it is, behind the mark that tells Excel of UTF-8", () => {
  const text = '退款, "five"\ndays = 5';
  expect(readBack(text)?.[0]).toBe(text);
  expect([...new TextEncoder().encode(csvOf([[text]])).slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
});

test("every row is read once, though rows come and move between the pages", async () => {
  const table = Array.from({ length: 2_500 }, (_, n) => ({ id: `${n}` }));
  let calls = 0;
  const rows = await loadAllRows(
    async ({ page, pageSize }) => {
      if (++calls === 2) table.unshift({ id: "new" }, ...table.splice(-1));
      return { items: table.slice((page - 1) * pageSize, page * pageSize), total: table.length };
    },
    { signal: new AbortController().signal, onProgress() {} },
  );
  expect(rows.map(({ id }) => id).sort()).toEqual(table.map(({ id }) => id).sort());
  expect(calls).toBe(4);
});
