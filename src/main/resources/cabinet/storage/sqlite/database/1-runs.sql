CREATE TABLE players (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  name     TEXT NOT NULL,
  next_pid INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO players (id, name) VALUES (1, 'local');

CREATE TABLE settings (
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  name   TEXT NOT NULL,
  value  TEXT NOT NULL,
  PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- One small row for each process. Lists read nothing else. Times are milliseconds since 1970.
CREATE TABLE runs (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  pid         INTEGER NOT NULL,
  game        TEXT NOT NULL,
  rules       INTEGER NOT NULL DEFAULT 0,
  table_key   TEXT NOT NULL,
  table_label TEXT NOT NULL,
  state       TEXT NOT NULL DEFAULT 'PLAYING', -- or WON, LOST, KILLED
  ranking     TEXT NOT NULL DEFAULT 'RANKED',  -- or the reason why not
  ticks       INTEGER NOT NULL DEFAULT 0,
  played_ms   INTEGER NOT NULL DEFAULT 0,
  score       INTEGER NOT NULL DEFAULT 0,
  epoch       INTEGER NOT NULL DEFAULT 0,
  holder      TEXT NOT NULL,
  kill_order  INTEGER,
  started_at  INTEGER NOT NULL,
  played_at   INTEGER NOT NULL DEFAULT 0,
  UNIQUE (player, pid)
) STRICT;

CREATE INDEX runs_by_state ON runs (player, state, pid);

CREATE INDEX runs_by_score ON runs (game, rules, table_key, score DESC, played_ms, id)
  WHERE state IN ('WON', 'LOST') AND ranking = 'RANKED';

CREATE TABLE previews (
  run  INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
  data BLOB NOT NULL
) STRICT;

-- The four tables of a recording.
CREATE TABLE setups (
  run  INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
  data BLOB NOT NULL
) STRICT;

CREATE TABLE parts (
  run    INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  digest TEXT NOT NULL,
  data   BLOB NOT NULL,
  UNIQUE (run, digest)
) STRICT;

CREATE TABLE snapshots (
  run    INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  tick   INTEGER NOT NULL,
  format INTEGER NOT NULL,
  rules  INTEGER NOT NULL,
  data   BLOB NOT NULL,
  UNIQUE (run, tick)
) STRICT;

CREATE TABLE moves (
  run  INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  tick INTEGER NOT NULL,
  data BLOB NOT NULL,
  PRIMARY KEY (run, tick)
) STRICT, WITHOUT ROWID;
