POINTS = "2-4,3-3," * 60


def moves(player):
    return player.session.record().split("\n\n")[1].splitlines()
