"""What is said about letting it ride, by the values of `TableMoment`."""

_Lines = dict[str, tuple[str, ...]]

ANY_HOST: _Lines = {
    "wager": (
        "There's your purse. Unless you want a real one.",
        "Take it and go, or show me something.",
        "It's yours. It could be more.",
    ),
    "rode": ("It rides!", "Greedy. I like greedy.", "The purse stays on the felt."),
    "going-for-broke": ("Oh, you're going for broke, huh?",),
    "took": ("A bird in the hand.", "Sensible. How dull.", "Spend it in good health."),
    "busted": ("You had it in your hand.", "One ride too many.", "Cab fare. Don't thank me."),
    "top-purse": ("That's the whole box. There is no more.", "The top purse! Somebody fan me."),
    "trick": ("What was that in your pocket?", "That's not in any rule book.", "I blinked. What happened?"),
}
"""The lines of the stickman, and of any boss who has run out of their own."""


def _lines(wager: str, rode: str, took: str, busted: str, top_purse: str) -> _Lines:
    return {
        "wager": (wager,),
        "rode": (rode,),
        "took": (took,),
        "busted": (busted,),
        "top-purse": (top_purse,),
    }


# fmt: off
BOSS_WAGERS: dict[str, _Lines] = {
    "commodore": _lines("Port is in sight. Or there's open sea.", "Full steam, into the fog!",
                        "Ashore so soon?", "And in sight of the harbor, too.",
                        "You've taken the whole fleet!"),
    "widow": _lines("Leave now, or stay for the reading of the will.", "My fifth said just one more, too.",
                    "Leaving me? They all do.", "It was what you would have wanted.", "The entire estate!"),
    "judge": _lines("Settle now, or take it to a higher court.", "The defendant appeals!",
                    "Settled out of court.", "Appeal denied, with costs.", "Maximum damages. Against me!"),
    "conductor": _lines("This is your stop. Or stay on to the coast.", "All aboard! No brakes from here.",
                        "Mind the step.", "End of the line.", "You've bought the railroad!"),
    "duchess": _lines("One may leave now. If one is common.", "Second helpings? How bold.",
                      "Do take your little purse.", "One did overreach.", "Not the tiara!"),
    "butcher": _lines("That's a pound. Want the whole hog?", "Back on the block it goes.",
                      "Wrapped to go.", "Nothing left but the squeal.", "You've cleaned me to the bone."),
    "fortune-teller": _lines("I see two paths. One has more money.", "I knew you'd say that.",
                             "The cards did say coward.", "I saw that coming. You didn't ask.",
                             "Well, I never saw that."),
    "banker": _lines("Withdraw, or reinvest?", "Leverage! A client after my own heart.",
                     "An early withdrawal. Pity.", "Past results were no guarantee.",
                     "That was the gold reserve!"),
    "aviator": _lines("Land here, or climb?", "Throttle open! Who needs fuel?",
                      "Any landing you walk away from.", "Stalled, and no parachute.",
                      "That's the altitude record!"),
    "clockmaker": _lines("Stop the clock, or wind it again?", "Tighter, then. Springs do snap.",
                         "Punctual to a fault.", "Overwound.", "You've struck thirteen!"),
    "torch-singer": _lines("That's the song. Care for an encore?", "Once more, with feeling.",
                           "Always leave them wanting more.", "You cracked on the high note.",
                           "You brought the roof down, sugar."),
    "prizefighter": _lines("You're ahead on points. Want the knockout?", "Ding ding. Hands up!",
                           "A decision. Crowd hates those.", "Walked right into it.",
                           "I'm seeing little birds."),
}

SHOOTER_WAGERS: dict[str, _Lines] = {
    "kid": {
        "wager": ("Ma would say take it.", "That's real money. That's more real money.", "Think, think."),
        "rode": ("Let it ride!", "Ma's not here.", "I'm just getting warm."),
        "going-for-broke": ("Going for broke, folks!", "All of it. Don't look, anybody."),
        "took": ("Mine, thanks.", "Straight in the sock.", "Quit while you're cute."),
        "busted": ("I should've listened to Ma.", "Nobody saw that.", "Well, it's a nice coin."),
        "top-purse": ("The whole jar!", "I'm going to need bigger pockets!"),
        "trick": ("Nothing up my sleeve. Now.", "Learned that at recess."),
    },
    "sailor": {
        "wager": ("Drop anchor, or catch the tide?", "Wind's still fair."),
        "rode": ("More sail!", "Ride the swell!"),
        "going-for-broke": ("Going for broke, and hang the rocks!", "Every stitch of canvas!"),
        "took": ("Stow it.", "Pay's pay."),
        "busted": ("Ran her aground.", "That's why I never have savings."),
        "top-purse": ("Treasure, by thunder!", "I'm buying my own boat!"),
        "trick": ("Picked that up in Manila.", "Saw a bosun do that once."),
    },
    "heiress": {
        "wager": ("Is that all? It's rather small.", "Daddy always said never sell."),
        "rode": ("Leave it there. I'm not finished.", "Oh, let it ride, darling."),
        "going-for-broke": ("Going for broke. What is broke, exactly?", "The lot, please."),
        "took": ("For the porter, I suppose.", "Have it sent up."),
        "busted": ("Don't tell the trustees.", "So that's what losing is."),
        "top-purse": ("Now that's an allowance.", "I earned it. How novel!"),
        "trick": ("Finishing school, darling.", "Oops. My bracelet."),
    },
    "professor": {
        "wager": ("A classic stopping problem.", "Let me just carry the two."),
        "rode": ("The expectation is positive. Probably.", "We need a larger sample."),
        "going-for-broke": ("Going for broke, in the technical sense.", "For science!"),
        "took": ("A sufficient result.", "Publish and be paid."),
        "busted": ("An outlier.", "Right decision, wrong universe."),
        "top-purse": ("Which was to be demonstrated!", "That's my grant renewed."),
        "trick": ("Merely an applied result.", "Left as an exercise."),
    },
    "granny": {
        "wager": ("Tea now, or one more row?", "That would buy a lot of wool."),
        "rode": ("I'm not getting any younger. Ride!", "Don't fuss. Leave it there."),
        "going-for-broke": ("Going for broke, dearie. Hold my knitting.", "You can't take it with you."),
        "took": ("Into the cookie tin.", "Waste not."),
        "busted": ("And it all unravels.", "Eyes bigger than my purse."),
        "top-purse": ("Bingo!", "Wait till the sewing circle hears."),
        "trick": ("These old hands do shake.", "I had that in my handbag."),
    },
}
# fmt: on
