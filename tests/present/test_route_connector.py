from tests.rigs.desk import Desk


def test_a_reader_can_step_through_the_news_on_a_terminal_of_one_column():
    desk = Desk()
    desk.plug(0)

    def play():
        desk.resize(24, 1)
        for key in ("right", "e"):
            desk.press(key)
            desk.wait(1)
        assert len(desk.session.screen().message) == 1

    flags = ("--speech", "reader", "--pace", "step", "--seed", 1)
    assert desk.launch(["play", *flags], play) == (0, "")
