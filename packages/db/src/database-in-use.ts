/** Another process has the embedded database open. */
export class DatabaseInUseError extends Error {}
