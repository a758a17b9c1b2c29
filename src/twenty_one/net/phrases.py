"""Codes that are easy to say aloud. Each word is one of 256, so it carries eight bits."""

import hmac
import re
import secrets

from twenty_one.engine.shuffle import digest
from twenty_one.text import tidy

CODE_WORDS = 5
SEAT_WORDS = 6
_LIST = """
acorn album amber anchor angel apple apron arrow atlas autumn bacon badge bagel bamboo banjo barn
basket beaver bell bench bike bird blanket boat bonus boot bottle branch brick bridge broom bubble
bucket butter cabin cactus camel candle canyon carpet castle cave chalk cherry circus cliff clock
cloud cobra coffee comet cookie copper cotton cowboy crab crayon crown daisy dance denim jobs
diamond dingo doctor dolphin donkey dragon dream drum duck eagle echo elbow engine falcon farm
feather fence fiddle finger flag flute forest fossil fox frog garden garlic ghost giant ginger
glove goat gold goose grape gravy guitar hammer hazel helmet hill hippo honey hotel igloo island
ivory jacket jelly jigsaw jungle kayak kettle kitten kiwi koala ladder lake lamp laser lemon lily
lion lizard lobster lotus lunch magnet mango maple marble meadow melon mint mirror monkey moon
motor mouse muffin music napkin needle nest ninja noodle north nurse ocean olive onion opera
orange orbit otter owl oyster paddle panda paper parrot pasta peach peanut pebble pencil pepper
piano pickle pilot pirate pizza planet pocket pony potato prince pumpkin puppy puzzle queen quilt
rabbit radio raven ribbon river robin rocket ruby saddle salad sandal scarf shadow shark sheep
shovel silver skate sled snake snow sofa spider spoon squid stamp star stone storm sugar summer
swan sword table taco temple tennis tent thunder tiger toast tomato torch tower tractor train
truck trumpet tulip tunnel turkey turtle uncle valley velvet violin viper volcano waffle wagon
walnut walrus water wheel whistle willow window winter wizard wolf yellow zebra
"""
WORDS = _LIST.split()


def new_phrase(words: int) -> str:
    return "-".join(secrets.choice(WORDS) for _ in range(words))


def phrase_for(token: str) -> str:
    """The same words for the same token, every time."""
    return "-".join(WORDS[byte] for byte in bytes.fromhex(digest(f"phrase/{token}"))[:SEAT_WORDS])


def spoken(phrase: str) -> str:
    """Normalise a phrase, so that spacing and capitals do not matter."""
    return "-".join(re.findall(r"[a-z0-9]+", tidy(phrase)))


def same_phrase(one: str, other: str) -> bool:
    return hmac.compare_digest(digest(spoken(one)), digest(spoken(other)))
