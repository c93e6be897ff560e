"""What the Hustle's bosses, shooters and shopkeeper say."""

from game.chatter.banter.moments import Moment, Mood, ShopMoment
from game.chatter.banter.picker import Banter

__all__ = ["Banter", "Moment", "Mood", "ShopMoment"]
