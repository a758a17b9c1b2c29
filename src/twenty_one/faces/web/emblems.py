"""A picture for each of the run's charms, bosses and offers."""

# fmt: off
EMBLEMS = {
    "Lucky Penny": "🍀", "Hot Streak": "🔥", "High Roller": "🎲", "Comp": "🍸", "Old Money": "🏛️",
    "Piggy Bank": "🐷", "Periscope": "🔭", "Mirror": "🔮", "Photo Finish": "📸", "Valentine": "💘",
    "Gravedigger": "⛏️", "Flush": "🌊", "Uniform": "👔", "Love Letters": "💌", "Jeweller": "💎",
    "Small Change": "👛", "Centipede": "🐛", "Long Story": "📜", "Acorn": "🌰", "Charlie": "🖐️",
    "Catch-22": "➿", "Daredevil": "😈", "Double Agent": "🕵️", "Free Ride": "🎟️", "Twins": "👯",
    "Safety Net": "🕸️", "Notched Belt": "🥋", "Vulture": "🦤", "Undertaker": "⚰️", "Alibi": "🎭",
    "Cold Feet": "🧊", "Bone Yard": "🦴", "Stiff Drink": "🥃", "Close Enough": "🤏",
    "Ace High": "🚀", "Bullseye": "🎯", "Top Hat": "🎩", "Royal Court": "👑", "Tip Jar": "🍯",
    "Card Sharp": "🦈", "Deep Sleeve": "🧥", "Magician": "🐇",
    "The Hawk": "🦅", "The Shadow": "🌑", "The Bouncer": "💪", "The Widow": "🕷️", "The Jinx": "🐈",
    "The Miser": "💰", "The Auditor": "🧾", "The Snob": "🧐", "The Vicar": "⛪",
    "The Survivor": "🌵",
    "Remove": "✂️", "Copy": "📑", "Gold": "🥇", "Wild": "🌈", "Glass": "🍷",
}
# fmt: on


def emblem(name: str) -> str:
    return EMBLEMS.get(name, "✨")
