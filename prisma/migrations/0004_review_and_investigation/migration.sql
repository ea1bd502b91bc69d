-- DropIndex
DROP INDEX "trace_item_memoryId_createdAt_idx";

-- AlterTable
ALTER TABLE "changeset" ADD COLUMN     "investigationId" TEXT;

-- AlterTable
ALTER TABLE "store_grant" ADD COLUMN     "kinds" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "trace_item" ADD COLUMN     "sessionId" TEXT;

-- CreateTable
CREATE TABLE "memory_state" (
    "id" SERIAL NOT NULL,
    "memoryId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "status" "MemoryStatus" NOT NULL,
    "versionId" TEXT NOT NULL,
    "heldById" TEXT,

    CONSTRAINT "memory_state_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "journal" (
    "id" SERIAL NOT NULL,
    "changesetId" TEXT NOT NULL,
    "table" TEXT NOT NULL,
    "rowId" TEXT NOT NULL,
    "before" JSONB,
    "after" JSONB,

    CONSTRAINT "journal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "investigation" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    "sessionId" TEXT,
    "traceId" TEXT,
    "memoryId" TEXT,
    "startedBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "investigation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pin" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "query" TEXT NOT NULL,
    "project" TEXT,
    "subject" TEXT,
    "mustServe" TEXT[],
    "mustNotServe" TEXT[],
    "brokenBy" TEXT[],
    "lastRunAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "pin_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "notice" (
    "id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,
    "sessionId" TEXT,
    "versionId" TEXT NOT NULL,
    "reason" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "toldAt" TIMESTAMP(3),

    CONSTRAINT "notice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "webhook" (
    "teamId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "digestMinutes" INTEGER NOT NULL,
    "announcedId" TEXT,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "deliveredAt" TIMESTAMP(3),
    "failures" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,

    CONSTRAINT "webhook_pkey" PRIMARY KEY ("teamId")
);

-- CreateIndex
CREATE INDEX "memory_state_memoryId_at_idx" ON "memory_state"("memoryId", "at");

-- CreateIndex
CREATE INDEX "journal_changesetId_idx" ON "journal"("changesetId");

-- CreateIndex
CREATE INDEX "investigation_teamId_createdAt_idx" ON "investigation"("teamId", "createdAt");

-- CreateIndex
CREATE INDEX "pin_teamId_idx" ON "pin"("teamId");

-- CreateIndex
CREATE INDEX "notice_agentId_toldAt_idx" ON "notice"("agentId", "toldAt");

-- CreateIndex
CREATE INDEX "notice_versionId_idx" ON "notice"("versionId");

-- CreateIndex
CREATE INDEX "changeset_investigationId_idx" ON "changeset"("investigationId");

-- CreateIndex
CREATE INDEX "memory_version_agentId_createdAt_idx" ON "memory_version"("agentId", "createdAt");

-- CreateIndex
CREATE INDEX "trace_item_memoryId_createdAt_readerId_sessionId_idx" ON "trace_item"("memoryId", "createdAt", "readerId", "sessionId");

-- AddForeignKey
ALTER TABLE "memory_state" ADD CONSTRAINT "memory_state_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "changeset" ADD CONSTRAINT "changeset_investigationId_fkey" FOREIGN KEY ("investigationId") REFERENCES "investigation"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "journal" ADD CONSTRAINT "journal_changesetId_fkey" FOREIGN KEY ("changesetId") REFERENCES "changeset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "investigation" ADD CONSTRAINT "investigation_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pin" ADD CONSTRAINT "pin_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pin" ADD CONSTRAINT "pin_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notice" ADD CONSTRAINT "notice_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notice" ADD CONSTRAINT "notice_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "memory_version"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhook" ADD CONSTRAINT "webhook_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

UPDATE trace_item SET "sessionId" = trace."sessionId" FROM trace WHERE trace.id = "traceId" AND trace."sessionId" IS NOT NULL;

-- Archiving now closes a memory's interval.
UPDATE memory SET "validTo" = "updatedAt" WHERE status = 'archived' AND "validTo" IS NULL;

-- The past of the memories that are already there, as far as their columns tell it.
INSERT INTO memory_state ("memoryId", at, status, "versionId", "heldById")
SELECT m.id, past.at, past.status, "versionId", past.held FROM memory m, LATERAL (VALUES
  (1, "createdAt", 'pending'::"MemoryStatus", NULL),
  (2, "admittedAt", 'active', NULL),
  (3, "updatedAt", status, "heldById")
) AS past(step, at, status, held)
WHERE past.at IS NOT NULL ORDER BY m.id, step;

CREATE FUNCTION note_state() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO memory_state ("memoryId", at, status, "versionId", "heldById")
  VALUES (NEW.id, NEW."updatedAt", NEW.status, NEW."versionId", NEW."heldById");
  RETURN NULL;
END $$;

CREATE TRIGGER first_state AFTER INSERT ON memory FOR EACH ROW EXECUTE FUNCTION note_state();
CREATE TRIGGER next_state AFTER UPDATE OF status, "versionId", "heldById" ON memory FOR EACH ROW
  WHEN ((OLD.status, OLD."versionId", OLD."heldById") IS DISTINCT FROM (NEW.status, NEW."versionId", NEW."heldById"))
  EXECUTE FUNCTION note_state();

-- While a transaction has set memwarden.changeset, what it writes is journalled, by whatever code it writes.
CREATE FUNCTION journal_row() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO journal ("changesetId", "table", "rowId", before, after)
  SELECT current_setting('memwarden.changeset'), TG_TABLE_NAME, NEW.id,
    jsonb_object_agg(key, was.value), jsonb_object_agg(key, became.value)
  FROM jsonb_each(to_jsonb(OLD)) AS was JOIN jsonb_each(to_jsonb(NEW)) AS became USING (key)
  WHERE was.value <> became.value
  HAVING TG_OP = 'INSERT' OR count(*) > 0;
  RETURN NULL;
END $$;

DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['memory', 'proposal', 'finding', 'notice', 'agent'] LOOP
    EXECUTE format($trigger$
      CREATE TRIGGER journalled AFTER INSERT OR UPDATE ON %I FOR EACH ROW
      WHEN (current_setting('memwarden.changeset', true) <> '') EXECUTE FUNCTION journal_row()$trigger$, name);
  END LOOP;
END $$;
