/** When something was said, and the IANA time zone whose calendar the speaker had in mind. */
export interface Moment {
  at: Date;
  timeZone: string;
}
