import type { AppRouter } from "@memwarden/api";
import type { Memwarden } from "../memwarden";
import type { CallOptions } from "../transport";
import type { Empty } from "../types/common";

// The type check fails here when the client's hand-written types drift from the server's schemas.

type Api = AppRouter["_def"]["record"];
type Procedure = { _def: { $types: { input: unknown; output: unknown } } };

type Json<T> = T extends Date ? string : T extends object ? { [Field in keyof T]: Json<T[Field]> } : T;

/** A route with nothing to say answers `{}`. */
type Answer<Output> = Output extends object ? Json<Output> : Empty;

/** Every field's path, such as `.items.id`. */
type Fields<T> = T extends readonly (infer Item)[]
  ? Fields<Item>
  : T extends object
    ? string extends keyof T
      ? never
      : { [Field in keyof T & string]: `.${Field}` | `.${Field}${Fields<T[Field]>}` }[keyof T & string]
    : never;

type Drift<Sent, Taken> =
  | Exclude<Fields<Sent>, Fields<Taken>>
  | Exclude<Fields<Taken>, Fields<Sent>>
  | ([Sent] extends [Taken] ? never : "a field's type");

/** The one argument that is neither an id nor the call's options. */
type InputOf<Arguments> = Arguments extends [string, ...infer Rest]
  ? InputOf<Rest>
  : Arguments extends [infer Input, CallOptions]
    ? Input extends unknown[]
      ? { items: Input }
      : Input
    : undefined;

type Call = (...args: never[]) => unknown;
type MethodOf<Client> = { [Name in keyof Client]: Client[Name] extends Call ? Name : never }[keyof Client] &
  string;
type ClientInput<Method extends Call> = Json<InputOf<Required<Parameters<Method>>>>;

type DriftOf<Method extends Call, Types extends Procedure["_def"]["$types"]> =
  | Drift<Answer<Types["output"]>, Awaited<ReturnType<Method>>>
  | (ClientInput<Method> extends undefined ? never : Drift<ClientInput<Method>, Omit<Types["input"], "id">>);

type Drifts<Client, Routes extends Record<MethodOf<Client>, Procedure>> = {
  [Name in MethodOf<Client>]: `${Name}: ${DriftOf<Extract<Client[Name], Call>, Routes[Name]["_def"]["$types"]> & string}`;
}[MethodOf<Client>];

type None<T extends never> = T;

export type NoDrift = None<
  Drifts<
    Memwarden,
    {
      health: Api["health"]["check"];
      status: Api["health"]["status"];
      me: Api["team"]["me"];
      remember: Api["memories"]["write"];
      rememberMany: Api["memories"]["writeBatch"];
      recall: Api["recall"]["search"];
      brief: Api["recall"]["brief"];
      verify: Api["verify"]["run"];
      latestVerification: Api["verify"]["latest"];
      listMemories: Api["memories"]["list"];
      getMemory: Api["memories"]["get"];
      reportMemory: Api["memories"]["report"];
      archiveMemory: Api["memories"]["archive"];
      addTurns: Api["sessions"]["addTurns"];
      saveState: Api["sessions"]["saveState"];
      readState: Api["sessions"]["readState"];
      sessionContext: Api["sessions"]["context"];
      flushSession: Api["sessions"]["flush"];
      endSession: Api["sessions"]["end"];
      handOver: Api["sessions"]["handOver"];
      appendLog: Api["log"]["append"];
      readLog: Api["log"]["read"];
      listProposals: Api["proposals"]["list"];
      approve: Api["proposals"]["approve"];
      reject: Api["proposals"]["reject"];
      addDocuments: Api["documents"]["add"];
      listDocuments: Api["documents"]["list"];
      listDomains: Api["documents"]["domains"];
      getDocument: Api["documents"]["get"];
      removeDocument: Api["documents"]["remove"];
      approveDocument: Api["documents"]["approve"];
      rejectDocument: Api["documents"]["reject"];
      getTrace: Api["traces"]["get"];
      createAgent: Api["agents"]["create"];
      listAgents: Api["agents"]["listOwn"];
      createKey: Api["agents"]["createKey"];
      revokeKey: Api["agents"]["revokeKey"];
      replay: Api["traces"]["replay"];
      exposure: Api["investigations"]["exposure"];
      quarantine: Api["containments"]["quarantine"];
      revert: Api["containments"]["revert"];
      undoContainment: Api["containments"]["undo"];
      listAnchors: Api["upkeep"]["anchors"];
      reportCheck: Api["upkeep"]["check"];
      dream: Api["dreams"]["run"];
      undoDream: Api["dreams"]["undo"];
    }
  >
>;

export type NoImportDrift = None<Drifts<Memwarden["imports"], Api["imports"]>>;
export type NoPrivacyDrift = None<Drifts<Memwarden["privacy"], Api["privacy"]>>;
export type NoConsentDrift = None<Drifts<Memwarden["consent"], Api["consent"]>>;
export type NoDoctorDrift = None<Drifts<Memwarden["doctor"], Api["doctor"]>>;
export type NoErasureDrift = None<Drifts<Memwarden["erasures"], Api["erasures"]>>;
export type NoSkillDrift = None<Drifts<Memwarden["skills"], Api["skills"]>>;
export type NoToolFileDrift = None<Drifts<Memwarden["toolFiles"], Api["toolFiles"]>>;
export type NoFileDrift = None<Drifts<Memwarden["files"], Api["files"]>>;
