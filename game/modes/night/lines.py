"""What the computer players say, by face and by occasion. A line is true whenever its occasion comes."""

from enum import IntEnum


class Occasion(IntEnum):
    """Why a character speaks. The value is the place in each row of `_LINES`."""

    GREETING = 0
    SHOOTING = 1
    WIN = 2
    LOSS = 3
    BROKE = 4
    SIDE_EYE = 5
    """The only player on the don't side has won, and the speaker has lost."""


# The wordings of one occasion are separated by a bar.
_LINES = {
    "kid": (
        "Scoot over, I'm small.|Don't tell Ma I'm here.",
        "My turn? My turn!|Stand back, I throw hard.",
        "Let it ride!|That's a week of papers!|Did everybody see that?|Keep 'em coming!",
        "Aw, phooey.|I had plans for that.|That was my bus money.",
        "Anybody want a shoeshine?",
        "Hey, whose side are you on?",
    ),
    "sailor": (
        "Room for one more aboard?|Evening, shipmates.",
        "Clear the deck, dice coming through.|I'll take the wheel.",
        "Wind's behind us!|Haul it in, lads!|That's a full net.|Smooth sailing.",
        "Man overboard.|We've sprung a leak.|Down she goes.",
        "Washed up, and it's not even midnight.",
        "We've a mutineer aboard.",
    ),
    "granny": (
        "Has everybody eaten?|I'll only stay a minute.",
        "Hold my knitting, dear.|Mind your fingers, children.",
        "Oh, how nice.|That's the gas bill paid.|One for the purse.|Thank you, young man.",
        "Oh, bother.|Well, I never.|Those were my good chips.",
        "Lucky I keep some in my shoe.",
        "I knew your mother, you know.",
    ),
    "heiress": (
        "I've come slumming, darlings.|Is this seat terribly taken?",
        "Must I touch them myself?|Watch the bracelet.",
        "How too marvelous!|Is that all mine?|I have a gift.|Do that again.",
        "How tiresome.|Was that a lot?|There goes a hat.",
        "Somebody telephone Daddy.",
        "You're off my party list.",
    ),
    "prizefighter": (
        "Who wants to go a few rounds?|Make way for the belt.",
        "Here comes the right hand.|Ring the bell.",
        "Knockout!|Right on the chin!|Never laid a glove on me.|That round's mine.",
        "Low blow!|I walked into that one.|Just getting my wind.",
        "Saved by the wallet.",
        "You and me, outside, later.",
    ),
    "commodore": (
        "At ease, everyone.|Permission to come aboard? Granted.",
        "I have the helm.|Fire as she bears!",
        "A direct hit!|Prize money, by thunder!|The fleet is in.|Log that, somebody.",
        "Torpedoed!|A tactical retreat.|Confound this weather.",
        "Send ashore for supplies.",
        "I'd have you keelhauled.",
    ),
    "widow": (
        "Don't mind me. I only wait.|What a lively bunch. For now.",
        "I shall be brief.|These are cold. How familiar.",
        "My condolences.|I inherit again.|It comes to us all.|Such a comfort.",
        "I shall wear black for that.|Gone too soon.|I can wait.",
        "Time to cash another policy.",
        "That used to be my corner.",
    ),
    "butcher": (
        "Wiped my hands. Mostly.|Who's next at the counter?",
        "Fresh bones, coming out.|Two on the block.",
        "Prime cut!|Pile it on the scale.|A bit over. Leave it.|Now that's gravy.",
        "That cut deep.|Trimmed to the bone.|Offal. Just offal.",
        "Back to the till I go.",
        "I know where you buy your chops.",
    ),
    "aviator": (
        "Parked on the roof. Hope that's fine.|Just dropped in.",
        "Contact! Chocks away!|Cleared for takeoff.",
        "Gaining altitude!|A three-point landing!|Blue skies!|Wheee!",
        "Bit of turbulence.|Lost an engine.|Any landing you walk away from.",
        "Stopping to refuel.",
        "Bandit at six o'clock.",
    ),
    "conductor": (
        "Move down the rail, please.|I have eleven minutes.",
        "Stand clear of the dice.|Departing now.",
        "Right on schedule.|Fares, please.|Full steam!|Another stop made.",
        "Leaves on the line.|We regret the delay.|Derailed.",
        "Taking on coal.",
        "You're on the wrong train, friend.",
    ),
    "professor": (
        "I am only here to observe.|Good evening, sample.",
        "The throw makes no difference. Even so.|Trial begins.",
        "Within one deviation.|I shall note that down.|Noise, but pleasant noise.|Quite so.",
        "As the model allows.|The edge, at work.|I did foresee the chance.",
        "I must apply for further funding.",
        "Correct, but hardly sociable.",
    ),
    "banker": (
        "I trust you are all solvent.|Just a small position.",
        "Past throws promise nothing.|I'll handle the assets.",
        "A modest dividend.|Credit my account.|Sound management.|That compounds nicely.",
        "A market correction.|I shall write that off.|Only a paper loss.",
        "I have approved my own loan.",
        "Selling us short, are you?",
    ),
    "judge": (
        "Be seated.|I shall hear both sides.",
        "Silence in court.|I call two witnesses.",
        "Justice is served.|So ordered.|Awarded, with costs.|The court is pleased.",
        "Overruled, it seems.|I shall appeal.|A miscarriage of justice.",
        "A short recess, for funds.",
        "I find you in contempt.",
    ),
    "duchess": (
        "You may all remain standing.|So this is a rail.",
        "Have these been washed?|One throws, does one?",
        "As is proper.|Have it sent up.|One is amused.|That will mend the roof.",
        "How very common.|Impertinent dice.|We shall not speak of it.",
        "Sell the second-best tiara.",
        "Who are that person's people?",
    ),
    "fortune-teller": (
        "You were expecting me. Or I, you.|The cards said to come.",
        "Hush. The bones are speaking.|I feel a number.",
        "It was in the leaves.|The spirits tip well.|Foreseen, naturally.|Silver for my palm.",
        "A smudge on the crystal.|I misread a seven.|Mercury is to blame.",
        "I see a cashier in my future.",
        "I see few friends in your future.",
    ),
}


def lines_of(face: str, occasion: Occasion) -> list[str]:
    """Return the wordings that a character has for an occasion."""
    return _LINES[face][occasion].split("|")
