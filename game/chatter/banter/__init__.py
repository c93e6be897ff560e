"""What the Hustle's bosses, shooters and shopkeeper say."""

from game.chatter.banter.moments import Mood, ShopMoment, TableMoment
from game.chatter.banter.picker import Banter

__all__ = ["Banter", "Mood", "ShopMoment", "TableMoment"]
