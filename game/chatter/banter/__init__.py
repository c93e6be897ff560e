"""What the Hustle's bosses, shooters and shopkeeper say."""

from game.chatter.banter.moments import Banter, Mood, ShopMoment, TableMoment

__all__ = ["Banter", "Mood", "ShopMoment", "TableMoment"]
