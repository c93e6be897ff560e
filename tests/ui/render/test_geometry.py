from game.ui.render.geometry import Box


def test_columns_and_rows_share_what_is_left():
    box = Box(10, 20, 100, 60)
    assert box.columns(20, None, None, gap=5) == [
        Box(10, 20, 20, 60),
        Box(35, 20, 35, 60),
        Box(75, 20, 35, 60),
    ]
    assert box.rows(None, 10, gap=2) == [Box(10, 20, 100, 48), Box(10, 70, 100, 10)]
