"""How the labels of the first release were split, so that what users made with them still works.

Stores, marks and users' own motions know `beast` as the label of every animal, for example.
"""

from collections.abc import Container

MOVES = {
    ("afraid", "hide_duck"): "hide",
    ("afraid", "run_flee"): "flee",
    ("angry", "shout_bellow"): "shout",
    ("beast", "beast_jaws"): "crocodile",
    ("beast", "beast_roar"): "lion",
    ("big", "big_tall"): "tall",
    ("big", "proud_flex"): "strong",
    ("bird", "bird_peck"): "chicken",
    ("bow", "bow_thanks"): "thank",
    ("eat", "beast_jaws"): "crocodile",
    ("fall", "fall_topple"): "trip",
    ("fall", "fall_trip"): "trip",
    ("fly", "fly_hero"): "hero",
    ("hit", "hit_hammer"): "hammer",
    ("hit", "hit_swing"): "chop",
    ("look", "look_around"): "search",
    ("look", "look_binoculars"): "search",
    ("love", "love_hug"): "hug",
    ("love", "love_kiss"): "kiss",
    ("proud", "proud_flex"): "strong",
    ("run", "run_flee"): "flee",
    ("sad", "cry_wipe_tear"): "cry",
    ("sleep", "sleep_yawn"): "tired",
    ("small", "small_knee_high"): "child",
    ("take", "take_pluck"): "pick",
    ("take", "take_snatch"): "grab",
    ("think", "shrug_weigh"): "shrug",
    ("walk", "walk_march"): "march",
    ("walk", "walk_tiptoe"): "sneak",
    ("water", "water_rain"): "rain",
    ("water", "water_swim"): "swim",
    ("wind", "wind_blow"): "blow",
    ("wind", "wind_whirl"): "storm",
}
"""For a shipped motion and a label that it has lost, the label that it has now."""

SPLITS = {
    "afraid": ("worried",),
    "beast": ("lion", "crocodile", "dog"),
    "beg": ("please",),
    "big": ("tall",),
    "bird": ("chicken", "duck", "owl"),
    "bow": ("thank",),
    "eat": ("hungry", "delicious"),
    "fall": ("trip",),
    "happy": ("excited", "win"),
    "hit": ("chop", "knock"),
    "look": ("search",),
    "love": ("hug", "kiss"),
    "run": ("flee",),
    "sleep": ("tired",),
    "speak": ("whisper",),
    "stop": ("wait",),
    "take": ("grab", "pick", "catch"),
    "think": ("idea",),
    "walk": ("sneak", "march", "crawl"),
    "water": ("rain", "swim", "splash"),
    "wind": ("storm", "blow"),
}
"""The labels that took words from each older one. A library that lacks them gives those back."""


def moves_to(pairs: Container[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """The moves that hold where these are the pairs of label and motion.

    A user's library may still give a motion its earlier label, and then it has not moved.
    """
    return {
        (label, motion): present
        for (label, motion), present in MOVES.items()
        if (present, motion) in pairs and (label, motion) not in pairs
    }
