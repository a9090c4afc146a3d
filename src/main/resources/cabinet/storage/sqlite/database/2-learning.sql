-- A learning record belongs to a pupil. Nothing here goes when a run does, but its enrolment.
CREATE TABLE pupils (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  key         INTEGER NOT NULL, -- how saves name the pupil; random, so no foreign save matches
  name        TEXT NOT NULL,
  folded_name TEXT NOT NULL,
  age         INTEGER NOT NULL, -- at enrolled_at
  enrolled_at INTEGER NOT NULL,
  UNIQUE (player, key),
  UNIQUE (player, folded_name)
) STRICT;

CREATE TABLE enrolments (
  run   INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
) STRICT;

CREATE INDEX enrolments_by_pupil ON enrolments (pupil);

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
  expected INTEGER NOT NULL,
  given    INTEGER NOT NULL,
  question TEXT NOT NULL,
  PRIMARY KEY (pupil, number),
  UNIQUE (pupil, key)
) STRICT, WITHOUT ROWID;

-- Holds all that the list of most-missed questions reads, in the order in which it counts.
CREATE INDEX answers_missed ON answers (pupil, skill, question, expected, given)
  WHERE given <> expected;
