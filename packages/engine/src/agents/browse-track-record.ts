import { z } from "zod";
import type { Context } from "../context";
import { id } from "../fields";
import { pageOfRows } from "../page-of-rows";
import { type Page, tableFields } from "../paging";
import { TABLES } from "../vocabulary";
import { type TrackRecord, trackRecord } from "./track-record";

export const browseTrackRecordInput = z.object({ ...tableFields(TABLES.trackRecord), id });

export async function browseTrackRecord(
  context: Context,
  { id, ...input }: z.infer<typeof browseTrackRecordInput>,
): Promise<Page<TrackRecord & { id: string }>> {
  const records = await trackRecord(context, { id });
  return pageOfRows(
    records.map((record) => ({ ...record, id: `${record.storeId} ${record.kind}` })),
    {
      places: (record) => ({ ...record, destination: `${record.store} ${record.kind}` }),
      searched: ({ store, kind }) => [store, kind],
    },
    input,
  );
}
