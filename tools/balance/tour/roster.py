"""The bots: what each one bets, and the charms that it likes, best first."""

from game.modes.tour.layouts import BettingStyle, plan_for
from tools.balance.tour.bots import Bot, Follower

# fmt: off
_BOTS = (
    Bot("pass and odds", plan_for(BettingStyle.PASS),
        "horseshoe scales bullseye clover candle top-hat mirror watch heart chili thermos cherries rocket "
        "snake"),
    Bot("don't and odds", plan_for(BettingStyle.DONT),
        "black-cat umbrella chili raven tombstone top-hat watch candle rocket mirror thermos heart snake "
        "cherries"),
    Bot("place", plan_for(BettingStyle.PLACE),
        "compass magnet honeycomb ladder top-hat mirror candle chili cherries watch thermos rocket heart"),
    Bot("come", plan_for(BettingStyle.COME),
        "anchor boomerang horseshoe locomotive top-hat clover mirror rocket candle chili watch thermos "
        "cherries heart snake"),
    Bot("hard ways", plan_for(BettingStyle.HARD, BettingStyle.PASS),
        "horseshoe scales bullseye hammer diamond anvil candle clover mirror cherries top-hat watch "
        "thermos heart chili rocket snake"),
    Bot("field", plan_for(BettingStyle.FIELD, BettingStyle.PASS),
        "horseshoe scales clover bullseye candle top-hat mirror sunflower cherries watch snake heart "
        "chili thermos rocket"),
    Bot("one-roll bets", plan_for(BettingStyle.LONG_SHOTS, BettingStyle.PASS),
        "horseshoe scales bullseye clover candle comet top-hat mirror watch heart chili thermos cherries "
        "snake rocket"),
)
STYLES = dict(zip(BettingStyle, _BOTS, strict=True))
"""A bot for each ready layout."""

SCHEMES = (
    Bot("iron cross", (("field", 10), ("place-6", 30), ("place-8", 30), ("place-5", 30)),
        "magnet mirror top-hat compass sunflower cherries candle chili snake ladder watch honeycomb "
        "rocket thermos heart"),
    Bot("long shots", (("twelve", 4), ("hard-6", 3), ("hard-8", 3), ("place-4", 45), ("place-10", 100)),
        "compass cherries candle top-hat mirror hammer anvil comet watch diamond heart ladder thermos "
        "snake chili rocket umbrella sunflower honeycomb"),
    Bot("all in on pass", (("pass", 100),),
        "horseshoe top-hat clover candle chili watch thermos rocket heart mirror cherries snake"),
    Bot("all in on don't", (("dont-pass", 100),),
        "black-cat umbrella chili top-hat tombstone candle rocket watch heart mirror thermos cherries "
        "snake"),
    Bot("hedge: both lines", (("pass", 20), ("dont-pass", 20), ("pass-odds", 100)),
        "scales bullseye clover top-hat candle mirror horseshoe watch chili thermos cherries heart rocket"),
    Bot("hedge: don't, 6 and 8", (("dont-pass", 52), ("place-6", 24), ("place-8", 24)),
        "black-cat tombstone top-hat umbrella chili rocket mirror magnet watch candle ladder cherries "
        "thermos honeycomb heart snake"),
    Bot("hedge: don't and field", plan_for(BettingStyle.FIELD, BettingStyle.DONT),
        "umbrella chili black-cat top-hat mirror sunflower candle tombstone watch snake rocket cherries "
        "raven heart thermos"),
    Bot("place and field", plan_for(BettingStyle.FIELD, BettingStyle.PLACE),
        "compass honeycomb top-hat mirror ladder cherries candle sunflower snake magnet chili watch "
        "thermos rocket heart"),
    Bot("pass, field and eleven", (("eleven", 4), ("field", 6), ("pass", 55), ("pass-odds", 100)),
        "horseshoe candle bullseye clover comet scales mirror top-hat watch snake sunflower heart "
        "cherries thermos chili rocket"),
)
"""Attempts to break the game."""
# fmt: on

FOLLOWER = Follower("ready layout", STYLES)
