CREATE EXTENSION IF NOT EXISTS vector;

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('lead', 'member', 'viewer');

-- CreateEnum
CREATE TYPE "Access" AS ENUM ('read', 'propose', 'write');

-- CreateEnum
CREATE TYPE "Layer" AS ENUM ('permanent', 'long_term', 'session');

-- CreateEnum
CREATE TYPE "DefaultStore" AS ENUM ('private', 'team');

-- CreateEnum
CREATE TYPE "MemoryStatus" AS ENUM ('pending', 'active', 'superseded', 'expired', 'archived', 'quarantined', 'rejected', 'erased');

-- CreateEnum
CREATE TYPE "Evidence" AS ENUM ('user_stated', 'observed', 'imported', 'inferred');

-- CreateEnum
CREATE TYPE "ProposalStatus" AS ENUM ('pending', 'approved', 'rejected', 'replaced', 'merged');

-- CreateEnum
CREATE TYPE "TurnRole" AS ENUM ('user', 'assistant', 'tool', 'note');

-- CreateEnum
CREATE TYPE "FindingStatus" AS ENUM ('open', 'resolved', 'dismissed');

-- CreateTable
CREATE TABLE "person" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "person_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sign_in" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "sign_in_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "account" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "scope" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "team" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "sealedKey" BYTEA,
    "permanentTokens" INTEGER NOT NULL DEFAULT 1000,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "team_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "membership" (
    "teamId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "membership_pkey" PRIMARY KEY ("teamId","userId")
);

-- CreateTable
CREATE TABLE "invitation" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "note" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "acceptedAt" TIMESTAMP(3),

    CONSTRAINT "invitation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "personal_token" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "scopes" TEXT[],
    "createdAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3),
    "lastUsedAt" TIMESTAMP(3),
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "personal_token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "agent" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "roles" TEXT[],
    "createdAt" TIMESTAMP(3) NOT NULL,
    "frozenAt" TIMESTAMP(3),

    CONSTRAINT "agent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "agent_key" (
    "id" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "tool" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "lastUsedAt" TIMESTAMP(3),
    "lastUploadAt" TIMESTAMP(3),
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "agent_key_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "store" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "name" TEXT,
    "agentId" TEXT,
    "description" TEXT NOT NULL DEFAULT '',
    "defaultAccess" "Access",
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "store_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "store_grant" (
    "id" TEXT NOT NULL,
    "storeId" TEXT NOT NULL,
    "agentId" TEXT,
    "role" TEXT,
    "access" "Access" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "store_grant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "store_reviewer" (
    "storeId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "store_reviewer_pkey" PRIMARY KEY ("storeId","userId")
);

-- CreateTable
CREATE TABLE "kind" (
    "teamId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "layer" "Layer" NOT NULL,
    "defaultStore" "DefaultStore" NOT NULL,
    "staleWhen" TEXT NOT NULL,
    "halfLifeDays" DOUBLE PRECISION,
    "lifetimeDays" DOUBLE PRECISION,

    CONSTRAINT "kind_pkey" PRIMARY KEY ("teamId","name")
);

-- CreateTable
CREATE TABLE "memory" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "storeId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "layer" "Layer" NOT NULL,
    "project" TEXT,
    "subject" TEXT,
    "status" "MemoryStatus" NOT NULL,
    "versionId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "claimKey" TEXT,
    "confidence" DOUBLE PRECISION NOT NULL,
    "flags" TEXT[],
    "admittedAt" TIMESTAMP(3),
    "approvedAt" TIMESTAMP(3),
    "validFrom" TIMESTAMP(3) NOT NULL,
    "validTo" TIMESTAMP(3),
    "lastObservedAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3),
    "supersededById" TEXT,
    "heldById" TEXT,
    "lastVerifiedAt" TIMESTAMP(3) NOT NULL,
    "lastUsedAt" TIMESTAMP(3),
    "useCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "memory_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "memory_version" (
    "id" TEXT NOT NULL,
    "memoryId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "entity" TEXT,
    "attribute" TEXT,
    "value" TEXT,
    "multiValued" BOOLEAN NOT NULL,
    "why" TEXT,
    "howToApply" TEXT,
    "anchors" TEXT[],
    "evidence" "Evidence" NOT NULL,
    "confidence" DOUBLE PRECISION NOT NULL,
    "observedAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3),
    "agentId" TEXT,
    "userId" TEXT,
    "authorName" TEXT NOT NULL,
    "keyId" TEXT,
    "tool" TEXT,
    "model" TEXT,
    "trigger" TEXT NOT NULL,
    "sessionId" TEXT,
    "changesetId" TEXT,
    "reasons" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "memory_version_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "dependency" (
    "memoryId" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,

    CONSTRAINT "dependency_pkey" PRIMARY KEY ("memoryId","sourceId")
);

-- CreateTable
CREATE TABLE "proposal" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "memoryId" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "replacesVersionId" TEXT,
    "status" "ProposalStatus" NOT NULL,
    "reason" TEXT,
    "decidedById" TEXT,
    "decidedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "proposal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "changeset" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "startedBy" TEXT,
    "detail" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),
    "undoneAt" TIMESTAMP(3),

    CONSTRAINT "changeset_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "session" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "project" TEXT,
    "subject" TEXT,
    "tool" TEXT,
    "state" JSONB,
    "summary" TEXT,
    "turnCount" INTEGER NOT NULL DEFAULT 0,
    "model" TEXT,
    "contextWindow" INTEGER,
    "flushedTurns" INTEGER NOT NULL DEFAULT 0,
    "unflushedTokens" INTEGER NOT NULL DEFAULT 0,
    "logged" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "resumedFromId" TEXT,
    "handedOverAt" TIMESTAMP(3),
    "rewrittenSummary" TEXT,
    "rewrittenTurns" INTEGER NOT NULL DEFAULT 0,
    "rewriteDueAt" TIMESTAMP(3),
    "rewriteFailures" INTEGER NOT NULL DEFAULT 0,
    "rewriteError" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "lastActiveAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "turn" (
    "id" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "role" "TurnRole" NOT NULL,
    "text" TEXT NOT NULL,
    "speaker" TEXT,
    "ref" TEXT,
    "digest" TEXT,
    "at" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "turn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "log_entry" (
    "id" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "sessionId" TEXT,
    "project" TEXT,
    "subject" TEXT,
    "text" TEXT NOT NULL,
    "isDerived" BOOLEAN NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "log_entry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "document" (
    "id" TEXT NOT NULL,
    "storeId" TEXT NOT NULL,
    "domain" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "isSkill" BOOLEAN NOT NULL,
    "project" TEXT,
    "subject" TEXT,
    "status" "MemoryStatus" NOT NULL,
    "authorId" TEXT NOT NULL,
    "admittedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "document_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "document_chunk" (
    "id" TEXT NOT NULL,
    "documentId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "section" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "digest" TEXT NOT NULL,

    CONSTRAINT "document_chunk_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "shelf" (
    "id" SERIAL NOT NULL,
    "teamId" TEXT NOT NULL,
    "audience" TEXT NOT NULL,
    "project" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "entries" INTEGER NOT NULL,
    "length" INTEGER NOT NULL,

    CONSTRAINT "shelf_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "search_entry" (
    "id" SERIAL NOT NULL,
    "shelfId" INTEGER NOT NULL,
    "itemId" TEXT NOT NULL,
    "terms" TEXT[],
    "length" INTEGER NOT NULL,

    CONSTRAINT "search_entry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "posting" (
    "shelfId" INTEGER NOT NULL,
    "term" TEXT NOT NULL,
    "entryId" INTEGER NOT NULL,
    "frequency" INTEGER NOT NULL,
    "length" INTEGER NOT NULL,

    CONSTRAINT "posting_pkey" PRIMARY KEY ("shelfId","term","entryId","frequency","length")
);

-- CreateTable
CREATE TABLE "shelf_term" (
    "shelfId" INTEGER NOT NULL,
    "term" TEXT NOT NULL,
    "entries" INTEGER NOT NULL,

    CONSTRAINT "shelf_term_pkey" PRIMARY KEY ("shelfId","term")
);

-- CreateTable
CREATE TABLE "embedding" (
    "entryId" INTEGER NOT NULL,
    "model" TEXT NOT NULL,
    "vector" vector NOT NULL,

    CONSTRAINT "embedding_pkey" PRIMARY KEY ("entryId")
);

-- CreateTable
CREATE TABLE "trace" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "keyId" TEXT,
    "tool" TEXT,
    "sessionId" TEXT,
    "door" TEXT NOT NULL,
    "trigger" TEXT NOT NULL,
    "query" TEXT NOT NULL,
    "context" TEXT,
    "project" TEXT,
    "subject" TEXT,
    "request" JSONB NOT NULL,
    "stages" JSONB NOT NULL,
    "dropped" JSONB NOT NULL,
    "served" INTEGER NOT NULL,
    "tokens" INTEGER NOT NULL,
    "durationMs" DOUBLE PRECISION NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "trace_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "trace_item" (
    "traceId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "itemId" TEXT NOT NULL,
    "memoryId" TEXT,
    "versionId" TEXT,
    "turnId" TEXT,
    "logEntryId" TEXT,
    "readerId" TEXT,
    "renewed" BOOLEAN NOT NULL,
    "section" TEXT,
    "score" DOUBLE PRECISION NOT NULL,
    "parts" JSONB NOT NULL,
    "matched" TEXT[],
    "flags" TEXT[],
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "trace_item_pkey" PRIMARY KEY ("traceId","rank")
);

-- CreateTable
CREATE TABLE "finding" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "status" "FindingStatus" NOT NULL,
    "memoryId" TEXT,
    "counterpartId" TEXT,
    "detail" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "finding_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "audit_event" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "actorType" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "actorName" TEXT NOT NULL,
    "keyId" TEXT,
    "ownerId" TEXT NOT NULL,
    "concernsId" TEXT,
    "action" TEXT NOT NULL,
    "targetType" TEXT,
    "targetId" TEXT,
    "sessionId" TEXT,
    "trigger" TEXT NOT NULL,
    "detail" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "audit_event_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "stored_answer" (
    "teamId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "answer" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "stored_answer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sensitive_value" (
    "teamId" TEXT NOT NULL,
    "placeholder" TEXT NOT NULL,
    "senderId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "sealed" BYTEA NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "sensitive_value_pkey" PRIMARY KEY ("teamId","placeholder","senderId","subject")
);

-- CreateTable
CREATE TABLE "erasure" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "fingerprints" TEXT[],
    "counts" JSONB NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "erasure_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "person_email_key" ON "person"("email");

-- CreateIndex
CREATE UNIQUE INDEX "sign_in_token_key" ON "sign_in"("token");

-- CreateIndex
CREATE INDEX "sign_in_userId_idx" ON "sign_in"("userId");

-- CreateIndex
CREATE INDEX "account_userId_idx" ON "account"("userId");

-- CreateIndex
CREATE INDEX "verification_identifier_idx" ON "verification"("identifier");

-- CreateIndex
CREATE INDEX "membership_userId_idx" ON "membership"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "invitation_hash_key" ON "invitation"("hash");

-- CreateIndex
CREATE INDEX "invitation_teamId_idx" ON "invitation"("teamId");

-- CreateIndex
CREATE UNIQUE INDEX "personal_token_hash_key" ON "personal_token"("hash");

-- CreateIndex
CREATE INDEX "personal_token_teamId_userId_idx" ON "personal_token"("teamId", "userId");

-- CreateIndex
CREATE INDEX "agent_teamId_ownerId_idx" ON "agent"("teamId", "ownerId");

-- CreateIndex
CREATE UNIQUE INDEX "agent_key_hash_key" ON "agent_key"("hash");

-- CreateIndex
CREATE INDEX "agent_key_agentId_idx" ON "agent_key"("agentId");

-- CreateIndex
CREATE UNIQUE INDEX "store_agentId_key" ON "store"("agentId");

-- CreateIndex
CREATE UNIQUE INDEX "store_teamId_name_key" ON "store"("teamId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "store_grant_storeId_agentId_key" ON "store_grant"("storeId", "agentId");

-- CreateIndex
CREATE UNIQUE INDEX "store_grant_storeId_role_key" ON "store_grant"("storeId", "role");

-- CreateIndex
CREATE UNIQUE INDEX "memory_versionId_key" ON "memory"("versionId");

-- CreateIndex
CREATE INDEX "memory_teamId_createdAt_idx" ON "memory"("teamId", "createdAt");

-- CreateIndex
CREATE INDEX "memory_teamId_kind_idx" ON "memory"("teamId", "kind");

-- CreateIndex
CREATE INDEX "memory_storeId_status_layer_idx" ON "memory"("storeId", "status", "layer");

-- CreateIndex
CREATE INDEX "memory_fingerprint_idx" ON "memory"("fingerprint");

-- CreateIndex
CREATE INDEX "memory_claimKey_status_idx" ON "memory"("claimKey", "status");

-- CreateIndex
CREATE INDEX "memory_supersededById_idx" ON "memory"("supersededById");

-- CreateIndex
CREATE INDEX "memory_heldById_idx" ON "memory"("heldById");

-- CreateIndex
CREATE UNIQUE INDEX "memory_version_memoryId_number_key" ON "memory_version"("memoryId", "number");

-- CreateIndex
CREATE INDEX "dependency_sourceId_idx" ON "dependency"("sourceId");

-- CreateIndex
CREATE UNIQUE INDEX "proposal_versionId_key" ON "proposal"("versionId");

-- CreateIndex
CREATE INDEX "proposal_teamId_status_createdAt_idx" ON "proposal"("teamId", "status", "createdAt");

-- CreateIndex
CREATE INDEX "proposal_memoryId_idx" ON "proposal"("memoryId");

-- CreateIndex
CREATE INDEX "changeset_teamId_createdAt_idx" ON "changeset"("teamId", "createdAt");

-- CreateIndex
CREATE INDEX "session_agentId_lastActiveAt_idx" ON "session"("agentId", "lastActiveAt");

-- CreateIndex
CREATE INDEX "session_teamId_lastActiveAt_idx" ON "session"("teamId", "lastActiveAt");

-- CreateIndex
CREATE INDEX "session_rewriteDueAt_idx" ON "session"("rewriteDueAt");

-- CreateIndex
CREATE UNIQUE INDEX "session_agentId_name_key" ON "session"("agentId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "turn_sessionId_position_key" ON "turn"("sessionId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "turn_sessionId_digest_key" ON "turn"("sessionId", "digest");

-- CreateIndex
CREATE INDEX "log_entry_sessionId_idx" ON "log_entry"("sessionId");

-- CreateIndex
CREATE INDEX "log_entry_agentId_at_idx" ON "log_entry"("agentId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "document_storeId_domain_path_number_key" ON "document"("storeId", "domain", "path", "number");

-- CreateIndex
CREATE UNIQUE INDEX "document_chunk_documentId_position_key" ON "document_chunk"("documentId", "position");

-- CreateIndex
CREATE INDEX "shelf_teamId_idx" ON "shelf"("teamId");

-- CreateIndex
CREATE UNIQUE INDEX "shelf_audience_subject_project_key" ON "shelf"("audience", "subject", "project");

-- CreateIndex
CREATE UNIQUE INDEX "search_entry_itemId_key" ON "search_entry"("itemId");

-- CreateIndex
CREATE INDEX "search_entry_shelfId_idx" ON "search_entry"("shelfId");

-- CreateIndex
CREATE INDEX "trace_teamId_createdAt_idx" ON "trace"("teamId", "createdAt");

-- CreateIndex
CREATE INDEX "trace_agentId_createdAt_idx" ON "trace"("agentId", "createdAt");

-- CreateIndex
CREATE INDEX "trace_keyId_createdAt_idx" ON "trace"("keyId", "createdAt");

-- CreateIndex
CREATE INDEX "trace_sessionId_idx" ON "trace"("sessionId");

-- CreateIndex
CREATE INDEX "trace_item_logEntryId_idx" ON "trace_item"("logEntryId");

-- CreateIndex
CREATE INDEX "trace_item_memoryId_createdAt_idx" ON "trace_item"("memoryId", "createdAt");

-- CreateIndex
CREATE INDEX "trace_item_readerId_createdAt_idx" ON "trace_item"("readerId", "createdAt");

-- CreateIndex
CREATE INDEX "trace_item_versionId_idx" ON "trace_item"("versionId");

-- CreateIndex
CREATE INDEX "trace_item_turnId_idx" ON "trace_item"("turnId");

-- CreateIndex
CREATE INDEX "finding_teamId_status_createdAt_idx" ON "finding"("teamId", "status", "createdAt");

-- CreateIndex
CREATE INDEX "finding_memoryId_idx" ON "finding"("memoryId");

-- CreateIndex
CREATE INDEX "finding_counterpartId_idx" ON "finding"("counterpartId");

-- CreateIndex
CREATE INDEX "audit_event_teamId_createdAt_idx" ON "audit_event"("teamId", "createdAt");

-- CreateIndex
CREATE INDEX "audit_event_targetId_idx" ON "audit_event"("targetId");

-- CreateIndex
CREATE INDEX "audit_event_sessionId_idx" ON "audit_event"("sessionId");

-- CreateIndex
CREATE INDEX "stored_answer_teamId_createdAt_idx" ON "stored_answer"("teamId", "createdAt");

-- CreateIndex
CREATE INDEX "erasure_teamId_idx" ON "erasure"("teamId");

-- AddForeignKey
ALTER TABLE "sign_in" ADD CONSTRAINT "sign_in_userId_fkey" FOREIGN KEY ("userId") REFERENCES "person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "account" ADD CONSTRAINT "account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "membership" ADD CONSTRAINT "membership_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "membership" ADD CONSTRAINT "membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "invitation" ADD CONSTRAINT "invitation_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "personal_token" ADD CONSTRAINT "personal_token_teamId_userId_fkey" FOREIGN KEY ("teamId", "userId") REFERENCES "membership"("teamId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agent" ADD CONSTRAINT "agent_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agent" ADD CONSTRAINT "agent_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agent_key" ADD CONSTRAINT "agent_key_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "store" ADD CONSTRAINT "store_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "store" ADD CONSTRAINT "store_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "store_grant" ADD CONSTRAINT "store_grant_storeId_fkey" FOREIGN KEY ("storeId") REFERENCES "store"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "store_grant" ADD CONSTRAINT "store_grant_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "store_reviewer" ADD CONSTRAINT "store_reviewer_storeId_fkey" FOREIGN KEY ("storeId") REFERENCES "store"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "store_reviewer" ADD CONSTRAINT "store_reviewer_teamId_userId_fkey" FOREIGN KEY ("teamId", "userId") REFERENCES "membership"("teamId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "kind" ADD CONSTRAINT "kind_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memory" ADD CONSTRAINT "memory_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memory" ADD CONSTRAINT "memory_storeId_fkey" FOREIGN KEY ("storeId") REFERENCES "store"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memory" ADD CONSTRAINT "memory_teamId_kind_fkey" FOREIGN KEY ("teamId", "kind") REFERENCES "kind"("teamId", "name") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memory" ADD CONSTRAINT "memory_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "memory_version"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memory" ADD CONSTRAINT "memory_heldById_fkey" FOREIGN KEY ("heldById") REFERENCES "memory"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memory_version" ADD CONSTRAINT "memory_version_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "dependency" ADD CONSTRAINT "dependency_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "dependency" ADD CONSTRAINT "dependency_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "proposal" ADD CONSTRAINT "proposal_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "proposal" ADD CONSTRAINT "proposal_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "proposal" ADD CONSTRAINT "proposal_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "memory_version"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "proposal" ADD CONSTRAINT "proposal_decidedById_fkey" FOREIGN KEY ("decidedById") REFERENCES "person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "changeset" ADD CONSTRAINT "changeset_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "session" ADD CONSTRAINT "session_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "session" ADD CONSTRAINT "session_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "turn" ADD CONSTRAINT "turn_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "log_entry" ADD CONSTRAINT "log_entry_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "document" ADD CONSTRAINT "document_storeId_fkey" FOREIGN KEY ("storeId") REFERENCES "store"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "document_chunk" ADD CONSTRAINT "document_chunk_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "shelf" ADD CONSTRAINT "shelf_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "search_entry" ADD CONSTRAINT "search_entry_shelfId_fkey" FOREIGN KEY ("shelfId") REFERENCES "shelf"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "embedding" ADD CONSTRAINT "embedding_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "search_entry"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "trace" ADD CONSTRAINT "trace_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "trace" ADD CONSTRAINT "trace_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "trace" ADD CONSTRAINT "trace_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "session"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "trace_item" ADD CONSTRAINT "trace_item_traceId_fkey" FOREIGN KEY ("traceId") REFERENCES "trace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "trace_item" ADD CONSTRAINT "trace_item_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "trace_item" ADD CONSTRAINT "trace_item_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "memory_version"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "trace_item" ADD CONSTRAINT "trace_item_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "turn"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "trace_item" ADD CONSTRAINT "trace_item_logEntryId_fkey" FOREIGN KEY ("logEntryId") REFERENCES "log_entry"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "finding" ADD CONSTRAINT "finding_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "finding" ADD CONSTRAINT "finding_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "finding" ADD CONSTRAINT "finding_counterpartId_fkey" FOREIGN KEY ("counterpartId") REFERENCES "memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "audit_event" ADD CONSTRAINT "audit_event_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "stored_answer" ADD CONSTRAINT "stored_answer_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sensitive_value" ADD CONSTRAINT "sensitive_value_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "erasure" ADD CONSTRAINT "erasure_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;
