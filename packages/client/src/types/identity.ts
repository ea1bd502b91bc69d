export interface Health {
  ok: boolean;
  database: "embedded" | "server";
  embeddings: { state: "ready" | "loading" | "off" | "unavailable"; pending: number };
}

export interface Me {
  type: "agent" | "person";
  id: string;
  name: string;
  team: { id: string; name: string };
  tool?: string;
  keyId?: string;
  role?: "lead" | "member" | "viewer";
  scopes?: string[];
}

export interface Agent {
  id: string;
  name: string;
  frozen: boolean;
  keys: { id: string; tool: string; hint: string; lastUsedAt: string | null }[];
}

export interface KeyInput {
  /** The tool that will hold the key, such as `claude-code`. */
  tool?: string;
}

export interface AgentInput extends KeyInput {
  name: string;
}

export interface NewKey {
  id: string;
  /** Shown only this once. */
  key: string;
}

export interface NewAgent extends NewKey {
  keyId: string;
}
