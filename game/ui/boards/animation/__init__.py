"""The animations of a roll: shaking, throwing and nudging the dice, paying out and celebrating."""
