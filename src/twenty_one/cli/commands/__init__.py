"""Every command, with its line of help. Listing them imports none."""

GROUPS = {
    "Playing": {
        "play": "Sit down and play.",
        "web": "Play in your browser, on the same saved games.",
        "run": "Nine tables, charms, and a card up your sleeve.",
        "learn": "Short lessons on stacked hands. They cost no chips.",
        "daily": "The day's 20 hands, the same for everyone.",
        "tournament": "A match with a winner, in about five minutes.",
        "deal": "Work the table as the dealer.",
        "tables": "Compare the tables or any that you name, or explain one.",
    },
    "With friends": {
        "host": "Play, and let friends join.",
        "join": "Join a friend's table.",
        "serve": "Run tables for others to join, with no player here.",
        "admin": "Manage the running server that uses this database.",
        "verify": "Check that network tables' shuffles were fair.",
    },
    "Your record": {
        "stats": "Figures, a bankroll graph and the leaderboard.",
        "history": "List past rounds, retell one, or export them.",
        "achievements": "Achievements, trophies and personal bests.",
        "review": "What was the table's edge, what was mistakes, and what was luck.",
        "players": "List, rename, reset or delete players.",
    },
    "Getting better": {
        "chart": "The basic strategy for a table, or where your own chart departs from it.",
        "odds": "The house edge, or what each move is worth.",
        "drill": "Practise the chart or counting, or take the course's next step.",
    },
    "Counting and simulating": {
        "counts": "Compare the counting systems, and your own tags, at a table.",
        "indices": "The count at which each play changes, or what yours cost.",
        "sim": "Simulate many rounds: what a table costs, and whether chips last.",
        "ramp": "What to bet at each count, for a bankroll or a spread.",
    },
}
COMMANDS = {name: line for group in GROUPS.values() for name, line in group.items()}
