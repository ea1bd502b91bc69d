/** A submitted form's values, read by field name. */
export class FormValues {
  private readonly data: FormData;

  constructor(form: HTMLFormElement) {
    this.data = new FormData(form);
  }

  text(name: string): string {
    return this.data.get(name)?.toString() ?? "";
  }

  optional(name: string): string | undefined {
    return this.text(name).trim() || undefined;
  }

  number(name: string): number | null {
    return this.optional(name) ? Number(this.text(name)) : null;
  }

  time(name: string): Date | undefined {
    return this.optional(name) ? new Date(this.text(name)) : undefined;
  }

  /** A comma-separated field. */
  list(name: string): string[] {
    return this.text(name)
      .split(/[,，]/)
      .map((item) => item.trim())
      .filter(Boolean);
  }

  checked(name: string): boolean {
    return this.data.has(name);
  }

  /** The value of a select or radio group, narrowed to its options. */
  oneOf<Option extends string>(name: string, options: readonly [Option, ...Option[]]): Option {
    return options.find((option) => option === this.text(name)) ?? options[0];
  }
}

/** A time as a `datetime-local` field takes it. */
export function localInput(time: Date | string | null | undefined): string {
  if (!time) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
