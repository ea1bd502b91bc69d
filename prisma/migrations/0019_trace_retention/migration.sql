-- AlterTable
ALTER TABLE "team" ADD COLUMN     "traceDays" INTEGER NOT NULL DEFAULT 90;

-- AlterTable
ALTER TABLE "trace" ADD COLUMN     "isPruned" BOOLEAN NOT NULL DEFAULT false;
