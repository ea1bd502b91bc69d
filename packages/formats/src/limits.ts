// What one request, file or archive may hold. It imports nothing, so that every door, the CLI and browsers can share it.
// docs/limits.md explains each, and a test keeps the two alike.

export const LIMITS = {
  /** As it arrives, and again once it is decompressed. */
  bodyMb: 16,
  nesting: 20,
  /** Fields and list items together. Checking millions of tiny values would take seconds. */
  bodyValues: 600_000,
  /** Procedures in one request of the dashboard's door. */
  callsAtOnce: 100,

  memoryCharacters: 10_000,
  turnCharacters: 200_000,
  queryCharacters: 50_000,
  fileViewCharacters: 600_000,

  memoriesAtOnce: 1_000,
  turnsAtOnce: 1_000,
  documentsAtOnce: 200,

  /** In base64 it still fits the body of one request. */
  documentMb: 10,
  documentChunks: 5_000,
  documentSeconds: 120,
  /** All the memory of the process that parses it, a PDF's inflated streams included. */
  documentReaderMb: 1_536,

  importOpenedMb: 256,
  importFiles: 50_000,

  restoreMb: 512,
  restoreOpenedMb: 1_536,
  restoreFiles: 500_000,
  /** How many times its own size a restore's zip may open to, once that is more than an import's may. */
  restoreExpansion: 100,

  /** The default of MEMWARDEN_RATE_LIMIT. */
  requestsAMinute: 3_000,
  dashboardCallsAMinute: 6_000,
  /** For all but leads. Each reads all the text within reach, while the team's writes wait. */
  erasuresAMinute: 60,
} as const;

export const MB = 2 ** 20;
