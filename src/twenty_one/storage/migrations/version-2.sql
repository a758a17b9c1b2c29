-- A player's id is never given to another, so a program that holds one cannot mistake who it is.
CREATE TABLE new_players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL,
    network INTEGER NOT NULL,
    white INTEGER NOT NULL,
    red INTEGER NOT NULL,
    green INTEGER NOT NULL,
    black INTEGER NOT NULL,
    loose_cents INTEGER NOT NULL DEFAULT 0,
    felt_cents INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    sittings INTEGER NOT NULL DEFAULT 0,
    last_sat REAL NOT NULL DEFAULT 0,
    last_rule_set INTEGER REFERENCES rule_sets,
    coach TEXT NOT NULL DEFAULT 'quiet',
    coach_sees TEXT NOT NULL DEFAULT 'hand',
    token_hash TEXT,
    UNIQUE (network, key)
);

INSERT INTO new_players (
    id, name, key, network, white, red, green, black, loose_cents, felt_cents, rounds, streak,
    sittings, last_sat, last_rule_set, coach, coach_sees, token_hash
) SELECT
    id, name, key, network, white, red, green, black, loose_cents, felt_cents, rounds, streak,
    sittings, last_sat, last_rule_set, coach, coach_sees, token_hash
FROM players;

DROP TABLE players;

ALTER TABLE new_players RENAME TO players;

ALTER TABLE rounds ADD COLUMN contest_id TEXT;

CREATE TABLE results (
    contest_id TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    kind TEXT NOT NULL,
    which TEXT NOT NULL,
    at INTEGER NOT NULL,
    net_cents INTEGER NOT NULL,
    place INTEGER,
    players INTEGER,
    par_cents INTEGER,
    accuracy_pct REAL,
    PRIMARY KEY (player_id, contest_id)
) WITHOUT ROWID;

CREATE TABLE achievements (
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    run INTEGER NOT NULL,
    best INTEGER NOT NULL,
    last_round INTEGER NOT NULL,
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;

ALTER TABLE rounds ADD COLUMN server TEXT;

ALTER TABLE seats ADD COLUMN own_rack_cents INTEGER;

CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    request TEXT NOT NULL,
    receipt TEXT
);

ALTER TABLE decisions ADD COLUMN bet_cents INTEGER NOT NULL DEFAULT 0;

ALTER TABLE decisions ADD COLUMN token_cents INTEGER NOT NULL DEFAULT 0;

ALTER TABLE decisions ADD COLUMN added_cents INTEGER NOT NULL DEFAULT 0;

ALTER TABLE seats ADD COLUMN other_spots TEXT;

ALTER TABLE players ADD COLUMN standard TEXT NOT NULL DEFAULT '{}';

UPDATE players SET standard = '{"sees":"shoe"}' WHERE coach_sees = 'shoe';

ALTER TABLE seats ADD COLUMN standard TEXT;

ALTER TABLE rounds ADD COLUMN seen TEXT;

ALTER TABLE bets ADD COLUMN token_cents INTEGER NOT NULL DEFAULT 0;
