CREATE TABLE sittings (
    player_id INTEGER NOT NULL REFERENCES players,
    sitting INTEGER NOT NULL,
    table_name TEXT NOT NULL,
    at INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    net_cents INTEGER NOT NULL,
    PRIMARY KEY (player_id, sitting, table_name)
) WITHOUT ROWID;

-- A sum could overflow, and a total cannot.
INSERT INTO sittings
SELECT player_id, sitting, name, min(at), count(*), CAST(total(net_cents) AS INTEGER)
FROM seats JOIN rounds ON rounds.id = round_id JOIN rule_sets ON rule_sets.id = rule_set_id
WHERE player_id IS NOT NULL AND sitting IS NOT NULL AND contest_id IS NULL
GROUP BY player_id, sitting, name;

ALTER TABLE players ADD COLUMN plan TEXT;

ALTER TABLE rounds ADD COLUMN red_sevens INTEGER;

ALTER TABLE decisions ADD COLUMN red_sevens INTEGER;
