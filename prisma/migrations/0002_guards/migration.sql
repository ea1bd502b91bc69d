-- What the Prisma schema cannot say.

-- A memory and its first version point at each other, and are written in one transaction.
ALTER TABLE memory ALTER CONSTRAINT "memory_versionId_fkey" DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE store ADD CONSTRAINT store_is_shared_or_private CHECK ((name IS NULL) <> ("agentId" IS NULL));
ALTER TABLE store_grant ADD CONSTRAINT grant_has_one_grantee CHECK ((role IS NULL) <> ("agentId" IS NULL));
ALTER TABLE memory ADD CONSTRAINT active_memory_was_admitted CHECK (status <> 'active' OR "admittedAt" IS NOT NULL);

-- Versions and audit events never change. An erasure lifts this for its own transaction
-- with SET LOCAL memwarden.erasing = 'on'.
CREATE FUNCTION refuse_update() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('memwarden.erasing', true) = 'on' THEN
    RETURN NEW;
  END IF;
  RAISE EXCEPTION 'rows of % are immutable', TG_TABLE_NAME;
END $$;

CREATE TRIGGER immutable BEFORE UPDATE ON memory_version FOR EACH ROW EXECUTE FUNCTION refuse_update();
CREATE TRIGGER immutable BEFORE UPDATE ON audit_event FOR EACH ROW EXECUTE FUNCTION refuse_update();

-- Stands in for ON DELETE CASCADE, whose foreign keys would cost a lookup for every term written.
CREATE FUNCTION empty_shelf() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM posting WHERE "shelfId" = OLD.id;
  DELETE FROM shelf_term WHERE "shelfId" = OLD.id;
  RETURN OLD;
END $$;

CREATE TRIGGER emptied AFTER DELETE ON shelf FOR EACH ROW EXECUTE FUNCTION empty_shelf();
