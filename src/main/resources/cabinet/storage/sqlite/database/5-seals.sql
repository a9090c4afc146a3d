-- SQLite has no checksums, so each row gets a seal: the sum of its numbers and a copy of its text,
-- stored when the row is written. A row whose seal is not what is expected has been damaged.
-- Packed data has checksums of its own. A stored column cannot be added, so each table is rebuilt.
ALTER TABLE players RENAME TO old_players;
ALTER TABLE settings RENAME TO old_settings;
ALTER TABLE credentials RENAME TO old_credentials;
ALTER TABLE secrets RENAME TO old_secrets;
ALTER TABLE runs RENAME TO old_runs;
ALTER TABLE previews RENAME TO old_previews;
ALTER TABLE setups RENAME TO old_setups;
ALTER TABLE parts RENAME TO old_parts;
ALTER TABLE snapshots RENAME TO old_snapshots;
ALTER TABLE moves RENAME TO old_moves;
ALTER TABLE pupils RENAME TO old_pupils;
ALTER TABLE enrolments RENAME TO old_enrolments;
ALTER TABLE answers RENAME TO old_answers;

-- One row, about the database itself. The counts are what a repair measures its loss by.
CREATE TABLE metadata (
  id         INTEGER PRIMARY KEY CHECK (id = 1),
  lineage    INTEGER NOT NULL, -- random; a backup shares it
  generation INTEGER NOT NULL, -- random; new after a restore or a loss
  commits    INTEGER NOT NULL,
  losses     INTEGER NOT NULL,
  shared     INTEGER NOT NULL, -- has been opened over a network
  games      INTEGER NOT NULL,
  answers    INTEGER NOT NULL,
  sign_ins   INTEGER NOT NULL,
  expected   ANY AS (id + lineage + generation + commits + losses + shared + games + answers + sign_ins),
  seal       ANY AS (expected) STORED
) STRICT;

CREATE TABLE players (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  name     TEXT NOT NULL,
  next_pid INTEGER NOT NULL DEFAULT 0,
  standing TEXT NOT NULL DEFAULT 'MEMBER', -- or GUEST, BANNED
  seen_at  INTEGER NOT NULL DEFAULT 0,
  expected ANY AS ((id + next_pid + seen_at) || name || standing),
  seal     ANY AS (expected) STORED
) STRICT;

CREATE TABLE settings (
  player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  name     TEXT NOT NULL,
  value    TEXT NOT NULL,
  expected ANY AS (player || name || value),
  seal     ANY AS (expected) STORED,
  PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- What proves who a player is: the SHA-256 of a public key, a browser's token or a personal code.
CREATE TABLE credentials (
  kind     TEXT NOT NULL, -- KEY, TOKEN or CODE
  digest   TEXT NOT NULL,
  player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  banned   INTEGER NOT NULL DEFAULT 0, -- so that a ban outlives damage to the player's row
  label    TEXT NOT NULL DEFAULT '',   -- what its player would know the device by
  seen_at  INTEGER NOT NULL DEFAULT 0,
  ends_at  INTEGER NOT NULL DEFAULT 0, -- or 0, for never
  expected ANY AS ((2 * player + banned + seen_at + ends_at) || kind || digest || label),
  seal     ANY AS (expected) STORED,
  PRIMARY KEY (kind, digest)
) STRICT, WITHOUT ROWID;

-- The host's own secrets, kept here so that a backup restores its identity too.
CREATE TABLE secrets (
  name     TEXT PRIMARY KEY,
  data     BLOB NOT NULL,
  expected ANY AS (name || hex(data)),
  seal     ANY AS (expected) STORED
) STRICT;

-- One small row for each process. Lists read nothing else. Times are milliseconds since 1970.
CREATE TABLE runs (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  pid          INTEGER NOT NULL,
  game         TEXT NOT NULL,
  rules        INTEGER NOT NULL DEFAULT 0,
  table_key    TEXT NOT NULL,
  table_label  TEXT NOT NULL,
  state        TEXT NOT NULL DEFAULT 'PLAYING', -- or WON, LOST, KILLED
  ranking      TEXT NOT NULL DEFAULT 'RANKED',  -- or the reason why not
  ticks        INTEGER NOT NULL DEFAULT 0,
  played_ms    INTEGER NOT NULL DEFAULT 0,
  score        INTEGER NOT NULL DEFAULT 0,
  epoch        INTEGER NOT NULL DEFAULT 0,
  holder       TEXT NOT NULL,
  kill_order   INTEGER,
  started_at   INTEGER NOT NULL,
  played_at    INTEGER NOT NULL DEFAULT 0,
  played_order INTEGER NOT NULL DEFAULT 0, -- the commit that last wrote it; clocks get set back
  recorded     INTEGER NOT NULL DEFAULT 1,
  name         TEXT NOT NULL DEFAULT '',   -- what its player calls it
  expected     ANY AS (
    (id + player + pid + rules + ticks + played_ms + score % 1000000007 + epoch
      + coalesce(kill_order, 0) + started_at + played_at + played_order + recorded)
    || game || table_key || table_label || state || ranking || holder || name),
  seal         ANY AS (expected) STORED,
  UNIQUE (player, pid)
) STRICT;

-- The daily tables that a player has tried for. It outlives the run, which may be killed.
CREATE TABLE daily_tries (
  player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT NOT NULL,
  table_key TEXT NOT NULL,
  expected  ANY AS (player || '@' || game || table_key),
  seal      ANY AS (expected) STORED,
  PRIMARY KEY (player, game, table_key)
) STRICT, WITHOUT ROWID;

-- A seal also tells rows of the same shape apart, when a repair finds them on a stray page.
CREATE TABLE previews (
  run      INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
  data     BLOB NOT NULL,
  expected ANY AS ('preview' || run),
  seal     ANY AS (expected) STORED
) STRICT;

-- The four tables of a recording.
CREATE TABLE setups (
  run      INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
  data     BLOB NOT NULL,
  expected ANY AS ('setup' || run),
  seal     ANY AS (expected) STORED
) STRICT;

CREATE TABLE parts (
  run      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  digest   TEXT NOT NULL,
  data     BLOB NOT NULL,
  expected ANY AS (run || digest),
  seal     ANY AS (expected) STORED,
  UNIQUE (run, digest)
) STRICT;

CREATE TABLE snapshots (
  run      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  tick     INTEGER NOT NULL,
  format   INTEGER NOT NULL,
  rules    INTEGER NOT NULL,
  data     BLOB NOT NULL,
  expected ANY AS (run + tick + format + rules),
  seal     ANY AS (expected) STORED,
  UNIQUE (run, tick)
) STRICT;

CREATE TABLE moves (
  run      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  tick     INTEGER NOT NULL,
  data     BLOB NOT NULL,
  expected ANY AS ((run + tick) % 127),
  seal     ANY AS (expected) STORED,
  PRIMARY KEY (run, tick)
) STRICT, WITHOUT ROWID;

-- A learning record belongs to a pupil. Nothing here goes when a run does, but its enrolment.
CREATE TABLE pupils (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  key         INTEGER NOT NULL, -- how saves name the pupil; random, so no foreign save matches
  name        TEXT NOT NULL,
  folded_name TEXT NOT NULL,
  age         INTEGER NOT NULL, -- at enrolled_at
  enrolled_at INTEGER NOT NULL,
  expected    ANY AS ((id + player + key % 1000000007 + age + enrolled_at) || name || folded_name),
  seal        ANY AS (expected) STORED,
  UNIQUE (player, key),
  UNIQUE (player, folded_name)
) STRICT;

CREATE TABLE enrolments (
  run      INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
  pupil    INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  expected ANY AS (run || ' of ' || pupil),
  seal     ANY AS (expected) STORED
) STRICT;

-- First attempts, in the order given. Levels and reviews are worked out from these alone.
CREATE TABLE answers (
  pupil    INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  number   INTEGER NOT NULL,
  key      INTEGER NOT NULL, -- one asking of a question, however often a run is rewound to it
  day      INTEGER NOT NULL, -- days since 1970, in the local calendar
  skill    TEXT NOT NULL,
  band     INTEGER NOT NULL,
  purpose  TEXT NOT NULL,
  hinted   INTEGER NOT NULL,
  answer   INTEGER NOT NULL,
  given    INTEGER NOT NULL,
  question TEXT NOT NULL,
  expected ANY AS (
    (pupil + number + key % 9973 + day + band + hinted + answer % 9973 + given % 9973)
    || skill || purpose || question),
  seal     ANY AS (expected) STORED,
  PRIMARY KEY (pupil, number),
  UNIQUE (pupil, key)
) STRICT, WITHOUT ROWID;

-- A word that is none of its column's was damaged while there was no seal to show it.
INSERT INTO players (id, name, next_pid, standing, seen_at)
  SELECT id, name, next_pid, iif(standing IN ('MEMBER', 'GUEST'), standing, 'BANNED'), seen_at
  FROM old_players;
INSERT INTO settings (player, name, value) SELECT * FROM old_settings;
INSERT INTO credentials (kind, digest, player, banned)
  SELECT *, player IN (SELECT id FROM players WHERE standing = 'BANNED')
  FROM old_credentials WHERE kind IN ('KEY', 'TOKEN', 'CODE');
INSERT INTO secrets (name, data) SELECT * FROM old_secrets;
INSERT INTO runs (
    id, player, pid, game, rules, table_key, table_label, state, ranking, ticks, played_ms, score,
    epoch, holder, kill_order, started_at, played_at, played_order, recorded)
  SELECT id, player, pid, game, rules, table_key, table_label, state,
    iif(ranking IN ('RANKED', 'SEEDED', 'CHEATED', 'REWOUND', 'TAKEN_OVER', 'GUEST', 'FOR_FUN'),
      ranking, 'RECOVERED'),
    ticks, played_ms, score, epoch, '', kill_order, started_at, played_at,
    row_number() OVER (ORDER BY played_at, pid), recorded
  FROM old_runs WHERE state IN ('PLAYING', 'WON', 'LOST', 'KILLED') ORDER BY id;
INSERT INTO daily_tries (player, game, table_key)
  SELECT DISTINCT player, game, table_key FROM runs WHERE table_key LIKE 'daily=%';
INSERT INTO previews (run, data) SELECT * FROM old_previews;
INSERT INTO setups (run, data) SELECT * FROM old_setups;
INSERT INTO parts (run, digest, data) SELECT * FROM old_parts;
INSERT INTO snapshots (run, tick, format, rules, data) SELECT * FROM old_snapshots;
INSERT INTO moves (run, tick, data) SELECT * FROM old_moves;
INSERT INTO pupils (id, player, key, name, folded_name, age, enrolled_at) SELECT * FROM old_pupils;
INSERT INTO enrolments (run, pupil) SELECT * FROM old_enrolments;
INSERT INTO answers (pupil, number, key, day, skill, band, purpose, hinted, answer, given, question)
  SELECT * FROM old_answers;
INSERT INTO metadata (id, lineage, generation, commits, losses, shared, games, answers, sign_ins)
  VALUES (1, random() >> 8, random() >> 8, (SELECT count(*) FROM runs), 0, 0,
    (SELECT count(*) FROM runs WHERE state <> 'KILLED'), (SELECT count(*) FROM answers),
    (SELECT count(*) FROM credentials));

DELETE FROM sqlite_sequence WHERE 'old_' || name IN (SELECT name FROM sqlite_sequence);
UPDATE sqlite_sequence SET name = substr(name, 5) WHERE name LIKE 'old_%';

DROP TABLE old_answers;
DROP TABLE old_enrolments;
DROP TABLE old_pupils;
DROP TABLE old_moves;
DROP TABLE old_snapshots;
DROP TABLE old_parts;
DROP TABLE old_setups;
DROP TABLE old_previews;
DROP TABLE old_runs;
DROP TABLE old_secrets;
DROP TABLE old_credentials;
DROP TABLE old_settings;
DROP TABLE old_players;

CREATE INDEX credentials_by_player ON credentials (player);
CREATE INDEX runs_by_state ON runs (player, state, pid);
CREATE INDEX runs_by_score ON runs (game, rules, table_key, score DESC, played_ms, id)
  WHERE state IN ('WON', 'LOST') AND ranking = 'RANKED';
CREATE INDEX runs_recorded ON runs (player, played_order DESC, id DESC)
  WHERE state IN ('WON', 'LOST') AND recorded;
CREATE INDEX enrolments_by_pupil ON enrolments (pupil);
-- Holds all that the list of most-missed questions reads, in the order in which it counts.
CREATE INDEX answers_missed ON answers (pupil, skill, question, answer, given)
  WHERE given <> answer;

CREATE TRIGGER run_added AFTER INSERT ON runs WHEN new.state <> 'KILLED'
  BEGIN UPDATE metadata SET games = games + 1; END;
CREATE TRIGGER run_deleted AFTER DELETE ON runs WHEN old.state <> 'KILLED'
  BEGIN UPDATE metadata SET games = games - 1; END;
CREATE TRIGGER run_killed AFTER UPDATE OF state ON runs
  WHEN (old.state = 'KILLED') <> (new.state = 'KILLED')
  BEGIN UPDATE metadata SET games = games + iif(new.state = 'KILLED', -1, 1); END;
CREATE TRIGGER answer_added AFTER INSERT ON answers
  BEGIN UPDATE metadata SET answers = answers + 1; END;
CREATE TRIGGER answer_deleted AFTER DELETE ON answers
  BEGIN UPDATE metadata SET answers = answers - 1; END;
CREATE TRIGGER credential_added AFTER INSERT ON credentials
  BEGIN UPDATE metadata SET sign_ins = sign_ins + 1; END;
CREATE TRIGGER credential_deleted AFTER DELETE ON credentials
  BEGIN UPDATE metadata SET sign_ins = sign_ins - 1; END;

-- An update would give a damaged row a new seal, and so hide the damage.
CREATE TRIGGER metadata_sealed BEFORE UPDATE ON metadata WHEN old.seal IS NOT old.expected
  BEGIN SELECT raise(ABORT, 'broken seal'); END;
CREATE TRIGGER player_sealed BEFORE UPDATE ON players WHEN old.seal IS NOT old.expected
  BEGIN SELECT raise(ABORT, 'broken seal'); END;
CREATE TRIGGER credential_sealed BEFORE UPDATE ON credentials WHEN old.seal IS NOT old.expected
  BEGIN SELECT raise(ABORT, 'broken seal'); END;
CREATE TRIGGER run_sealed BEFORE UPDATE ON runs WHEN old.seal IS NOT old.expected
  BEGIN SELECT raise(ABORT, 'broken seal'); END;
CREATE TRIGGER pupil_sealed BEFORE UPDATE ON pupils WHEN old.seal IS NOT old.expected
  BEGIN SELECT raise(ABORT, 'broken seal'); END;
