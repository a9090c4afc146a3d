-- An old run may lose its recording, and keep its result.
ALTER TABLE runs ADD COLUMN recorded INTEGER NOT NULL DEFAULT 1;

CREATE INDEX runs_recorded ON runs (player, played_at DESC, id DESC)
  WHERE state IN ('WON', 'LOST') AND recorded;
