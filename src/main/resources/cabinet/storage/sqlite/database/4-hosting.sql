ALTER TABLE players ADD COLUMN standing TEXT NOT NULL DEFAULT 'MEMBER'; -- or GUEST, BANNED
ALTER TABLE players ADD COLUMN seen_at INTEGER NOT NULL DEFAULT 0;

-- What proves who a player is: the SHA-256 of a public key, a browser's token or a personal code.
CREATE TABLE credentials (
  kind   TEXT NOT NULL, -- KEY, TOKEN or CODE
  digest TEXT NOT NULL,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (kind, digest)
) STRICT, WITHOUT ROWID;

CREATE INDEX credentials_by_player ON credentials (player);

-- The host's own secrets, kept here so that a backup restores its identity too.
CREATE TABLE secrets (
  name TEXT PRIMARY KEY,
  data BLOB NOT NULL
) STRICT;
