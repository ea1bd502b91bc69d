export interface Degradation {
  part: "embeddings" | "language_model";
  cause: "down" | "slow" | "nonsense";
  since: string;
  /** What works differently meanwhile. */
  meaning: string;
  remedy: string;
  /** What the part said, for a lead. */
  detail?: string;
}

export interface DoctorCheck {
  name: string;
  status: "ok" | "warn" | "fail" | "skipped";
  message: string;
  fix?: string;
}
