-- AlterEnum
ALTER TYPE "ProposalStatus" ADD VALUE 'withdrawn';

-- AlterTable
ALTER TABLE "agent" ADD COLUMN     "models" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "changeset" ADD COLUMN     "leasedUntil" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "finding" ADD COLUMN     "evidence" TEXT,
ADD COLUMN     "flag" TEXT,
ADD COLUMN     "matter" TEXT,
ADD COLUMN     "severity" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "successorId" TEXT,
ADD COLUMN     "warning" TEXT;

-- AlterTable
ALTER TABLE "memory_version" ADD COLUMN     "absorbs" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "claimDerived" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "commit" TEXT,
ADD COLUMN     "since" TIMESTAMP(3),
ADD COLUMN     "timeZone" TEXT;

-- AlterTable
ALTER TABLE "session" ADD COLUMN     "dreamedTurns" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "timeZone" TEXT;

-- AlterTable
ALTER TABLE "store" ADD COLUMN     "dreamInstructions" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "team" ADD COLUMN     "turnDays" INTEGER NOT NULL DEFAULT 90;

-- CreateTable
CREATE TABLE "change" (
    "id" TEXT NOT NULL,
    "changesetId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "memoryId" TEXT NOT NULL,
    "versionId" TEXT NOT NULL,
    "findingId" TEXT,
    "replaces" TEXT[],
    "prior" JSONB,
    "turnIds" TEXT[],

    CONSTRAINT "change_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "considered" (
    "teamId" TEXT NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "considered_pkey" PRIMARY KEY ("teamId","key")
);

-- CreateTable
CREATE TABLE "sighting" (
    "fingerprint" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "turnIds" TEXT[],
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "sighting_pkey" PRIMARY KEY ("fingerprint","sessionId")
);

-- CreateTable
CREATE TABLE "job" (
    "teamId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "lastRunAt" TIMESTAMP(3),
    "report" JSONB,
    "error" TEXT,

    CONSTRAINT "job_pkey" PRIMARY KEY ("teamId","name")
);

-- CreateIndex
CREATE INDEX "change_changesetId_idx" ON "change"("changesetId");

-- CreateIndex
CREATE INDEX "change_memoryId_idx" ON "change"("memoryId");

-- CreateIndex
CREATE INDEX "sighting_sessionId_idx" ON "sighting"("sessionId");

-- CreateIndex
CREATE INDEX "finding_matter_idx" ON "finding"("matter");

-- CreateIndex
CREATE UNIQUE INDEX "finding_teamId_evidence_key" ON "finding"("teamId", "evidence");

-- CreateIndex
CREATE INDEX "memory_status_expiresAt_idx" ON "memory"("status", "expiresAt");

-- CreateIndex
CREATE INDEX "memory_version_sessionId_idx" ON "memory_version"("sessionId");

-- CreateIndex
CREATE INDEX "turn_createdAt_idx" ON "turn"("createdAt");

-- AddForeignKey
ALTER TABLE "change" ADD CONSTRAINT "change_changesetId_fkey" FOREIGN KEY ("changesetId") REFERENCES "changeset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "change" ADD CONSTRAINT "change_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "memory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "considered" ADD CONSTRAINT "considered_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sighting" ADD CONSTRAINT "sighting_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "job" ADD CONSTRAINT "job_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The findings that are already there each stand alone.
UPDATE finding SET matter = id, severity = CASE type WHEN 'conflict' THEN 90 ELSE 80 END;
ALTER TABLE finding ALTER COLUMN matter SET NOT NULL;
