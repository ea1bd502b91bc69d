import { z } from "zod";

// A backup is gzipped lines of JSON: the header, then batches of rows, table by table, then the checksum.
// A row is PostgreSQL's own text for it, which is exact for every type and the same on both databases.

export const FORMAT = "memwarden-backup";
export const FORMAT_VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  formatVersion: z.number(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.record(z.string(), z.string()),
  /** One team's encrypted key, in hexadecimal. Only the right secret opens it. */
  seal: z.object({ teamId: z.string(), sealedKey: z.string() }).nullable(),
});
export type Header = z.infer<typeof headerSchema>;

export const batchSchema = z.object({ table: z.string(), rows: z.array(z.string()) });
export type Batch = z.infer<typeof batchSchema>;

/** The SHA-256 is of all the lines before this one. */
export const endSchema = z.object({ sha256: z.string(), counts: z.record(z.string(), z.number()) });

/** `counts` are the rows of each table. */
export type Manifest = Header & z.infer<typeof endSchema>;

/** Whatever the server's defaults, values are spelt one way, and a long transaction is left to finish. */
export const SESSION_SETTINGS = `SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL TIME ZONE 'UTC';
  SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = hex;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;
