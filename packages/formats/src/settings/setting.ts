/** How a tool starts the `memwarden` command. */
export interface Launcher {
  command: string;
  /** What comes before the subcommand. */
  args: string[];
  env: Record<string, string>;
}

/** Memwarden's part of one config file. Both functions throw when they cannot understand the text. */
export interface Setting {
  /** Gives back the same text when the setting is already there. */
  add(text: string): string;
  /** Takes the setting out, and puts back what it replaced in `original`. */
  remove(text: string, original: string): string;
}
