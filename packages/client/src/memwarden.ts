import { Archive } from "./archive";
import { Consent } from "./consent";
import { Doctor } from "./doctor";
import { Erasures } from "./erasures";
import { Files } from "./files";
import { Imports } from "./imports";
import { Privacy } from "./privacy";
import { Skills } from "./skills";
import { ToolFiles } from "./tool-files";
import { type CallOptions, type ClientOptions, Transport } from "./transport";
import type { Empty, List, ListQuery, Scope } from "./types/common";
import type {
  AddedFile,
  ContentQuery,
  DocumentContent,
  DocumentDecision,
  DocumentDecisionInput,
  DocumentQuery,
  DocumentsInput,
  Domain,
  DomainQuery,
  StoredDocument,
} from "./types/documents";
import type { Agent, AgentInput, Health, KeyInput, Me, NewAgent, NewKey } from "./types/identity";
import type { Containment, Exposure, Replay, Undone, WithdrawalInput } from "./types/investigation";
import type {
  ApprovalInput,
  Decision,
  DecisionInput,
  Memory,
  MemoryQuery,
  Proposal,
  RememberInput,
  ReportInput,
  ReviewedMemory,
  WriteResult,
} from "./types/memories";
import type { Degradation } from "./types/operations";
import type { Brief, BriefInput, RecallInput, RecallResult, Trace } from "./types/recall";
import type {
  ContextQuery,
  EndInput,
  FlushInput,
  FlushResult,
  HandOver,
  LogEntry,
  LogInput,
  LogQuery,
  SessionContext,
  SessionState,
  StateInput,
  TurnsInput,
} from "./types/sessions";
import type { Anchor, CheckInput, CheckResult, Dream, DreamInput } from "./types/upkeep";
import type { Verification, VerifyInput } from "./types/verification";

/** A method for each route of the API. */
export class Memwarden {
  readonly url: string;
  readonly archive: Archive;
  readonly doctor: Doctor;
  readonly files: Files;
  readonly imports: Imports;
  readonly skills: Skills;
  readonly erasures: Erasures;
  readonly privacy: Privacy;
  readonly consent: Consent;
  readonly toolFiles: ToolFiles;
  readonly #transport: Transport;

  constructor(options: ClientOptions = {}) {
    this.#transport = new Transport(options);
    this.url = this.#transport.url;
    this.archive = new Archive(this.#transport);
    this.doctor = new Doctor(this.#transport);
    this.files = new Files(this.#transport);
    this.imports = new Imports(this.#transport);
    this.privacy = new Privacy(this.#transport);
    this.erasures = new Erasures(this.#transport);
    this.skills = new Skills(this.#transport);
    this.consent = new Consent(this.#transport);
    this.toolFiles = new ToolFiles(this.#transport);
  }

  health(options?: CallOptions): Promise<Health> {
    return this.#transport.send("GET", "/health", options);
  }

  /** What the server is doing without. */
  status(options?: CallOptions): Promise<{ degraded: Degradation[] }> {
    return this.#transport.send("GET", "/status", options);
  }

  /** Whose key this is. */
  me(options?: CallOptions): Promise<Me> {
    return this.#transport.send("GET", "/me", options);
  }

  /** Writes through the gate. A refusal is an `outcome`, not an error. */
  remember(input: RememberInput, options?: CallOptions): Promise<WriteResult> {
    return this.#transport.send("POST", "/memories", { ...options, input });
  }

  /** Up to 1,000, with one answer each, in order. */
  rememberMany(items: RememberInput[], options?: CallOptions): Promise<{ items: WriteResult[] }> {
    return this.#transport.send("POST", "/memories/batch", { ...options, input: { items } });
  }

  recall(input: RecallInput, options?: CallOptions): Promise<RecallResult> {
    return this.#transport.send("POST", "/recall", { ...options, input });
  }

  /** What to know at the start of a session. */
  brief(input?: BriefInput, options?: CallOptions): Promise<Brief> {
    return this.#transport.send("POST", "/brief", { ...options, input });
  }

  /** The migration test, for this agent key. A failed check is in the answer, and is no error. */
  verify(input?: VerifyInput, options?: CallOptions): Promise<Verification> {
    return this.#transport.send("POST", "/verify", { ...options, input });
  }

  /** For a person: a key's latest run, with clues that the key may not be told. */
  latestVerification(keyId: string, options?: CallOptions): Promise<{ verification: Verification | null }> {
    return this.#transport.send("GET", "/keys/{id}/verification", { ...options, id: keyId });
  }

  listMemories(query?: MemoryQuery, options?: CallOptions): Promise<List<Memory>> {
    return this.#transport.send("GET", "/memories", { ...options, input: query });
  }

  getMemory(id: string, scope?: Scope, options?: CallOptions): Promise<ReviewedMemory> {
    return this.#transport.send("GET", "/memories/{id}", { ...options, id, input: scope });
  }

  reportMemory(id: string, input: ReportInput, options?: CallOptions): Promise<{ message: string }> {
    return this.#transport.send("POST", "/memories/{id}/reports", { ...options, id, input });
  }

  archiveMemory(id: string, scope?: Scope, options?: CallOptions): Promise<Empty> {
    return this.#transport.send("POST", "/memories/{id}/archive", { ...options, id, input: scope });
  }

  /** The agent picks a session's id, and first use creates the session. */
  addTurns(sessionId: string, input: TurnsInput, options?: CallOptions): Promise<{ stored: number }> {
    return this.#transport.send("POST", "/sessions/{id}/turns", { ...options, id: sessionId, input });
  }

  saveState(sessionId: string, input: StateInput, options?: CallOptions): Promise<{ state: SessionState }> {
    return this.#transport.send("PUT", "/sessions/{id}/state", { ...options, id: sessionId, input });
  }

  readState(sessionId: string, scope?: Scope, options?: CallOptions): Promise<{ state: SessionState }> {
    return this.#transport.send("GET", "/sessions/{id}/state", { ...options, id: sessionId, input: scope });
  }

  /** The summary, the state and the latest turns, within a token budget. */
  sessionContext(sessionId: string, query?: ContextQuery, options?: CallOptions): Promise<SessionContext> {
    return this.#transport.send("GET", "/sessions/{id}/context", { ...options, id: sessionId, input: query });
  }

  /** Distils new turns into state, memories and the daily log. Call it before a compaction or the end. */
  flushSession(sessionId: string, input?: FlushInput, options?: CallOptions): Promise<FlushResult> {
    return this.#transport.send("POST", "/sessions/{id}/flush", { ...options, id: sessionId, input });
  }

  endSession(sessionId: string, input?: EndInput, options?: CallOptions): Promise<{ endedAt: string }> {
    return this.#transport.send("POST", "/sessions/{id}/end", { ...options, id: sessionId, input });
  }

  /** For a person: gives a session to another agent, which resumes it in its next brief. */
  handOver(sessionId: string, input: { agentId: string }, options?: CallOptions): Promise<HandOver> {
    return this.#transport.send("POST", "/sessions/{id}/handover", { ...options, id: sessionId, input });
  }

  appendLog(input: LogInput, options?: CallOptions): Promise<{ id: string }> {
    return this.#transport.send("POST", "/log", { ...options, input });
  }

  readLog(query?: LogQuery, options?: CallOptions): Promise<List<LogEntry>> {
    return this.#transport.send("GET", "/log", { ...options, input: query });
  }

  listProposals(query?: ListQuery, options?: CallOptions): Promise<List<Proposal>> {
    return this.#transport.send("GET", "/proposals", { ...options, input: query });
  }

  approve(id: string, input?: ApprovalInput, options?: CallOptions): Promise<Decision> {
    return this.#transport.send("POST", "/proposals/{id}/approve", { ...options, id, input });
  }

  reject(id: string, input?: DecisionInput, options?: CallOptions): Promise<Decision> {
    return this.#transport.send("POST", "/proposals/{id}/reject", { ...options, id, input });
  }

  /** One answer for each file, in order. A file that cannot be read is an `outcome`, not an error. */
  addDocuments(input: DocumentsInput, options?: CallOptions): Promise<{ items: AddedFile[] }> {
    return this.#transport.send("POST", "/documents", { ...options, input, isJob: true });
  }

  listDocuments(query?: DocumentQuery, options?: CallOptions): Promise<List<StoredDocument>> {
    return this.#transport.send("GET", "/documents", { ...options, input: query });
  }

  listDomains(query?: DomainQuery, options?: CallOptions): Promise<List<Domain>> {
    return this.#transport.send("GET", "/domains", { ...options, input: query });
  }

  getDocument(id: string, query?: ContentQuery, options?: CallOptions): Promise<DocumentContent> {
    return this.#transport.send("GET", "/documents/{id}", { ...options, id, input: query });
  }

  /** Whoever may not remove it withdraws their own waiting version. */
  removeDocument(
    id: string,
    scope?: Scope,
    options?: CallOptions,
  ): Promise<{ outcome: "removed" | "withdrawn" }> {
    return this.#transport.send("POST", "/documents/{id}/remove", {
      ...options,
      id,
      input: scope,
      isJob: true,
    });
  }

  approveDocument(
    id: string,
    input: DocumentDecisionInput,
    options?: CallOptions,
  ): Promise<DocumentDecision> {
    return this.#transport.send("POST", "/documents/{id}/approve", { ...options, id, input, isJob: true });
  }

  rejectDocument(id: string, input: DocumentDecisionInput, options?: CallOptions): Promise<DocumentDecision> {
    return this.#transport.send("POST", "/documents/{id}/reject", { ...options, id, input });
  }

  getTrace(id: string, options?: CallOptions): Promise<Trace> {
    return this.#transport.send("GET", "/traces/{id}", { ...options, id });
  }

  /** Never retried. */
  createAgent(input: AgentInput, options?: CallOptions): Promise<NewAgent> {
    return this.#transport.send("POST", "/agents", { ...options, input, answersWithSecret: true });
  }

  /** The person's own agents. */
  listAgents(query?: ListQuery, options?: CallOptions): Promise<List<Agent>> {
    return this.#transport.send("GET", "/agents", { ...options, input: query });
  }

  /** Never retried. */
  createKey(agentId: string, input?: KeyInput, options?: CallOptions): Promise<NewKey> {
    return this.#transport.send("POST", "/agents/{id}/keys", {
      ...options,
      id: agentId,
      input,
      answersWithSecret: true,
    });
  }

  revokeKey(id: string, options?: CallOptions): Promise<Empty> {
    return this.#transport.send("POST", "/keys/{id}/revoke", { ...options, id });
  }

  /** Asks a read again, as its agent, and leaves no trace. */
  replay(traceId: string, options?: CallOptions): Promise<Replay> {
    return this.#transport.send("POST", "/traces/{id}/replay", { ...options, id: traceId });
  }

  /** Who received a memory, and what was derived from it. For a lead. */
  exposure(id: string, query?: ListQuery, options?: CallOptions): Promise<Exposure> {
    return this.#transport.send("GET", "/memories/{id}/exposure", { ...options, id, input: query });
  }

  /** Withdraws a memory as wrong. For a lead. */
  quarantine(id: string, input?: WithdrawalInput, options?: CallOptions): Promise<Containment> {
    return this.#transport.send("POST", "/memories/{id}/quarantine", { ...options, id, input });
  }

  /** The same, and restores what it replaced. */
  revert(id: string, input?: WithdrawalInput, options?: CallOptions): Promise<Containment> {
    return this.#transport.send("POST", "/memories/{id}/revert", { ...options, id, input });
  }

  undoContainment(id: string, options?: CallOptions): Promise<Undone> {
    return this.#transport.send("POST", "/containments/{id}/undo", { ...options, id });
  }

  /** The files, symbols and scripts that a project's memories rest on. */
  listAnchors(query: { project: string }, options?: CallOptions): Promise<List<Anchor>> {
    return this.#transport.send("GET", "/anchors", { ...options, input: query });
  }

  /** Says what became of the anchors in a repository. */
  reportCheck(input: CheckInput, options?: CallOptions): Promise<CheckResult> {
    return this.#transport.send("POST", "/checks", { ...options, input });
  }

  /** Runs a dream now, and answers when it is done. For a lead. */
  dream(input?: DreamInput, options?: CallOptions): Promise<Dream> {
    return this.#transport.send("POST", "/dreams", { ...options, input, isJob: true });
  }

  undoDream(id: string, options?: CallOptions): Promise<Undone> {
    return this.#transport.send("POST", "/dreams/{id}/undo", { ...options, id, isJob: true });
  }
}
