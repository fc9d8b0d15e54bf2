"""The hint key in Chromium, where even a match against bots is at a shared table."""


def test_a_lone_player_gets_a_hint_and_enter_plays_it(table, visitor):
    ali = visitor()
    ali.join(table(people=1), "Ali")
    ali.hear("Your turn.")
    ali.press("i")
    ali.hear("Play red 7: keep your wild for later.")
    ali.press("Enter")
    ali.hear("Played.")
    assert not any("red 7" in card for card in ali.hand)
