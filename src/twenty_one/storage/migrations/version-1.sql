CREATE TABLE players (
    id INTEGER PRIMARY KEY,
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

CREATE TABLE rule_sets (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    UNIQUE (name, rules)
);

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    network INTEGER NOT NULL,
    record TEXT NOT NULL
);

CREATE TABLE places (
    role TEXT NOT NULL,
    key TEXT NOT NULL,
    rules TEXT NOT NULL,
    table_id TEXT NOT NULL,
    PRIMARY KEY (role, key, rules)
) WITHOUT ROWID;

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    rule_set_id INTEGER NOT NULL REFERENCES rule_sets,
    dealer_cards TEXT NOT NULL,
    shift_id TEXT REFERENCES shifts
);

CREATE TABLE seats (
    round_id INTEGER NOT NULL REFERENCES rounds,
    seat INTEGER NOT NULL,
    player_id INTEGER REFERENCES players,
    bot TEXT,
    number INTEGER,
    sitting INTEGER,
    first_cards TEXT NOT NULL,
    bet_cents INTEGER NOT NULL,
    net_cents INTEGER NOT NULL,
    bankroll_cents INTEGER NOT NULL,
    PRIMARY KEY (round_id, seat)
) WITHOUT ROWID;

CREATE INDEX seats_by_player ON seats (player_id, number) WHERE player_id IS NOT NULL;

CREATE TABLE bets (
    round_id INTEGER NOT NULL REFERENCES rounds,
    seat INTEGER NOT NULL,
    place INTEGER NOT NULL,
    kind TEXT NOT NULL,
    cards TEXT NOT NULL,
    total INTEGER,
    stake_cents INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    line TEXT NOT NULL,
    net_cents INTEGER NOT NULL,
    PRIMARY KEY (round_id, seat, place)
) WITHOUT ROWID;

CREATE TABLE decisions (
    round_id INTEGER NOT NULL REFERENCES rounds,
    seat INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    phase TEXT NOT NULL,
    hand INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    cards TEXT NOT NULL,
    ace_low INTEGER NOT NULL,
    options TEXT NOT NULL,
    action TEXT NOT NULL,
    cents INTEGER NOT NULL,
    rack_cents INTEGER NOT NULL,
    seen TEXT NOT NULL,
    PRIMARY KEY (round_id, seat, turn)
) WITHOUT ROWID;

CREATE TABLE days (
    player_id INTEGER NOT NULL REFERENCES players,
    day TEXT NOT NULL,
    table_name TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    pushes INTEGER NOT NULL,
    blackjacks INTEGER NOT NULL,
    busts INTEGER NOT NULL,
    doubles INTEGER NOT NULL,
    splits INTEGER NOT NULL,
    rebuys INTEGER NOT NULL,
    wagered_cents INTEGER NOT NULL,
    net_cents INTEGER NOT NULL,
    biggest_win_cents INTEGER NOT NULL,
    winning_streak INTEGER NOT NULL,
    losing_streak INTEGER NOT NULL,
    PRIMARY KEY (player_id, day, table_name)
) WITHOUT ROWID;

CREATE TABLE shifts (
    id TEXT PRIMARY KEY,
    dealer TEXT NOT NULL,
    level TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    right_steps INTEGER NOT NULL,
    wrong_draws INTEGER NOT NULL,
    wrong_calls INTEGER NOT NULL,
    wrong_payouts INTEGER NOT NULL,
    mispaid_cents INTEGER NOT NULL,
    house_cents INTEGER NOT NULL,
    seconds REAL NOT NULL,
    key TEXT NOT NULL,
    network INTEGER NOT NULL,
    at INTEGER NOT NULL
);

CREATE TABLE drills (
    player_id INTEGER NOT NULL REFERENCES players,
    rules TEXT NOT NULL,
    hand TEXT NOT NULL,
    up INTEGER NOT NULL,
    run INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    last_round INTEGER NOT NULL,
    PRIMARY KEY (player_id, rules, hand, up)
) WITHOUT ROWID;

CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
