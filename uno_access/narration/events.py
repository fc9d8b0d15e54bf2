"""Each event as a line of speech. The news comes first, and nothing is said twice.

Brief lines do without commas: a voice pauses at each for as long as it takes over a word.
"""

from functools import singledispatch

from uno_access.engine import events
from uno_access.engine.effects import HitUntilTheColor
from uno_access.engine.options import Scoring
from uno_access.narration import answers
from uno_access.narration.cards import card_nickname
from uno_access.narration.draws import nearness, some_cards
from uno_access.narration.narrator import Narrator
from uno_access.narration.prompts import prompt, uno_hint
from uno_access.narration.refusals import explain
from uno_access.narration.state_of_play import state_of_play
from uno_access.narration.text import as_a_sentence, sentences
from uno_access.table.seat import Update


def narrate(n: Narrator, update: Update) -> list[str]:
    """What happened, and then what the listener is to do."""
    if isinstance(update.events[0], events.Resumed):
        return state_of_play(n, update.view)
    awaits = any(isinstance(event, events.Awaited) for event in update.events)
    return [*recount(n, update), *filter(None, [prompt(n, update.view) if awaits else None])]


def recount(n: Narrator, update: Update) -> list[str]:
    return [line for event in update.events if (line := _line(event, n, update))]


@singledispatch
def _line(event: events.Event, n: Narrator, update: Update) -> str | None:
    """None where another line of the update, or the card's own name, has said it."""
    raise TypeError(f"{event} has no narration")


def _also(update: Update, kind: type[events.Act], seat: int) -> bool:
    return any(isinstance(event, kind) and event.seat == seat for event in update.events)


def _neighbour(update: Update, event: events.Event, step: int) -> events.Event | None:
    place = next(place for place, other in enumerate(update.events) if other is event) + step
    return update.events[place] if 0 <= place < len(update.events) else None


def _by_a_custom_card(update: Update) -> bool:
    """Then no card's name implies what happened."""
    plays = (event for event in update.events if isinstance(event, events.Played))
    return any(play.card.face in update.view.rules.written for play in plays)


@_line.register(events.Awaited | events.Resumed)
def _awaited(event: events.Event, n: Narrator, update: Update) -> None:
    """The prompt closes the update; another player's turn shows in their move."""


@_line.register(events.Held)
def _held(event: events.Held, n: Narrator, update: Update) -> str:
    if update.view.exposed:
        return n.say("Waiting: there is time for UNO.")
    return n.say("Waiting for jump-ins.")


@_line.register(events.Overtaken)
def _overtaken(event: events.Overtaken, n: Narrator, update: Update) -> str:
    return n.say("So your move was not made.")


@_line.register(events.Refused)
def _refused(event: events.Refused, n: Narrator, update: Update) -> str:
    return explain(n, event, update.view)


# The start of a round.


@_line.register(events.RoundBegan)
def _round_began(event: events.RoundBegan, n: Narrator, update: Update) -> str:
    dealer = n.about(event.dealer, "You deal.", "{name} deals.") if n.full else None
    return sentences(n.say("Round {number}.", number=event.number), dealer)


@_line.register(events.Dealt)
def _dealt(event: events.Dealt, n: Narrator, update: Update) -> str | None:
    if isinstance(_neighbour(update, event, -1), events.Flipped):
        return None
    cards = n.hand(event.cards, n.brief)
    return (
        n.say("You hold {cards}.", cards=cards)
        if n.brief
        else n.say("Your hand: {cards}.", cards=cards)
    )


@_line.register(events.Buried)
def _buried(event: events.Buried, n: Narrator, update: Update) -> str | None:
    buried = [other for other in update.events if isinstance(other, events.Buried)]
    if len(buried) == 1:
        return n.say("{card} goes under the pile.", card=event.card)
    if event is not buried[0]:
        return None
    cards = n.language.all_of([n.card(other.card) for other in buried])
    return n.say("{cards} go under the pile.", cards=cards)


@_line.register(events.Turned)
def _turned(event: events.Turned, n: Narrator, update: Update) -> str:
    return answers.on_top(n, event.card, event.color)


# Turns.


@_line.register(events.Played)
def _played(event: events.Played, n: Narrator, update: Update) -> str:
    rule = update.view.rules.written.get(event.card.face)
    if rule is None:
        return _play(event, n, isinstance(_neighbour(update, event, 1), events.DiscardedAll))
    name = None if event.card.face in n.naming.written else as_a_sentence(rule.name)
    return sentences(_play(event, n), name, as_a_sentence(rule.text))


def _play(event: events.Played, n: Narrator, sweeps: bool = False) -> str:
    card = card_nickname(n.language, event.card, n.naming) if n.brief else event.card
    seat, values = event.seat, {"card": card, "color": event.color}
    if event.jumped_in and not n.full:  # The card is the one that was just named.
        return n.about(seat, "You jump in.", "{name} jumps in.")
    if seat == n.seat and event.card == n.just_named and not n.full:
        return n.say("{color}.", **values) if event.color else n.say("Played.")
    if n.brief:
        if event.color:
            return n.about(seat, "{card} {color}.", "{name} {card} {color}.", **values)
        return n.about(seat, "{card}.", "{name} {card}.", **values)
    if event.jumped_in:
        line = n.about(seat, "You jump in with {card}.", "{name} jumps in with {card}.", **values)
    elif event.color:
        line = n.about(seat, "You play {card}, {color}.", "{name} plays {card}, {color}.", **values)
    else:
        line = n.about(seat, "You play {card}.", "{name} plays {card}.", **values)
    if n.full and event.cards_left > 1 and not sweeps:
        left = n.language.count("{count} card left.", "{count} cards left.", event.cards_left)
        return sentences(line, left)
    return line


@_line.register(events.NamedColor)
def _named_color(event: events.NamedColor, n: Narrator, update: Update) -> str:
    return n.about(event.seat, "You pick {color}.", "{name} picks {color}.", color=event.color)


@_line.register(events.Drew)
def _drew(event: events.Drew, n: Narrator, update: Update) -> str | None:
    if isinstance(_neighbour(update, event, -1), events.Pressed):
        return None
    near = nearness(n, update.view.rules, event.seat, event.cards_held)
    return sentences(_draw(event, n, update), None if event.seat == n.seat else near) or None


def _draw(event: events.Drew, n: Narrator, update: Update) -> str | None:
    if not event.count:
        return n.about(event.seat, "You find nothing to draw.", "{name} finds nothing to draw.")
    card_said_it = n.brief and any(isinstance(e, events.Played) for e in update.events)
    card_said_it &= _also(update, events.LostTurn, event.seat)
    card_said_it &= not any(
        isinstance(effect, HitUntilTheColor)
        for effect in update.view.rules.effects[update.view.top.face]
    )
    if event.seat == n.seat or card_said_it:
        return None
    name = n.names[event.seat]
    if event.count == 1:
        line = n.say("{name} draws.", name=name)
    else:
        line = n.say("{name} draws {count}.", name=name, count=event.count)
    held = n.language.count("{count} card.", "{count} cards.", event.cards_held)
    return sentences(line, held if n.full else None)


@_line.register(events.Received)
def _received(event: events.Received, n: Narrator, update: Update) -> str:
    *first, last = event.cards
    cards = some_cards(n, event.cards)
    if first and update.view.drawn == last:  # Only the last can be played, so it is said last.
        cards = n.say("{cards}, then {card}", cards=some_cards(n, first, grouped=True), card=last)
    if update.view.rules.edition.has_a_launcher:
        line = n.say("You get {cards}.", cards=cards)
    elif n.brief:
        line = n.say("Drew {cards}.", cards=cards)
    else:
        line = n.say("You draw {cards}.", cards=cards)
    drew = _neighbour(update, event, -1)
    held = drew.cards_held if isinstance(drew, events.Drew) else 0
    return sentences(line, nearness(n, update.view.rules, event.seat, held))


@_line.register(events.Revealed)
def _revealed(event: events.Revealed, n: Narrator, update: Update) -> str | None:
    if event.seat == n.seat or n.brief:
        return None
    return n.say("Face up: {cards}.", cards=some_cards(n, event.cards, grouped=True))


@_line.register(events.Pressed)
def _pressed(event: events.Pressed, n: Narrator, update: Update) -> str | None:
    if event.presses == 1:
        if event.seat == n.seat and event.fired:
            return None  # The cards themselves follow.
        line = n.about(event.seat, "You press", "{name} presses")
    else:
        count = event.presses
        line = n.about(
            event.seat, "You press {count} times", "{name} presses {count} times", count=count
        )
    if event.seat == n.seat and event.fired:
        return f"{line}."
    fired = n.language.count("{count} card.", "{count} cards.", event.fired)
    return f"{line}: {fired if event.fired else n.say('nothing.')}"


@_line.register(events.KnockedOut)
def _knocked_out(event: events.KnockedOut, n: Narrator, update: Update) -> str:
    return n.about(event.seat, "You are out of the round.", "{name} is out of the round.")


@_line.register(events.Passed)
def _passed(event: events.Passed, n: Narrator, update: Update) -> str | None:
    """The draw was the news. Only a pass that the listener asked for needs an answer."""
    asked_for = event.seat == n.seat and not _also(update, events.Drew, event.seat)
    return n.about(event.seat, "You pass.", "{name} passes.") if asked_for or n.full else None


# What cards do.


@_line.register(events.Skipped)
def _skipped(event: events.Skipped, n: Narrator, update: Update) -> str | None:
    if n.brief and event.seat != n.seat and not _by_a_custom_card(update):
        return None
    return n.about(event.seat, "You're skipped.", "{name} skipped.")


@_line.register(events.LostTurn)
def _lost_turn(event: events.LostTurn, n: Narrator, update: Update) -> str | None:
    return n.about(event.seat, "You lose your turn.", "{name} loses the turn.") if n.full else None


@_line.register(events.Reversed)
def _reversed(event: events.Reversed, n: Narrator, update: Update) -> str | None:
    is_news = n.full or _by_a_custom_card(update)
    return answers.direction(n.language, event.direction) if is_news else None


@_line.register(events.PlaysAgain)
def _plays_again(event: events.PlaysAgain, n: Narrator, update: Update) -> str | None:
    """The listener's own turn has its prompt."""
    return None if event.seat == n.seat else n.say("{name} plays again.", name=n.names[event.seat])


@_line.register(events.Stacked)
def _stacked(event: events.Stacked, n: Narrator, update: Update) -> str | None:
    """Only the total that still waits, and not to its victim, whose prompt has it."""
    is_news = event.total == update.view.to_draw and update.view.my_step is None
    return answers.to_draw(n, event.total) if is_news else None


@_line.register(events.PileRenewed)
def _pile_renewed(event: events.PileRenewed, n: Narrator, update: Update) -> str:
    return n.say("New pile.") if n.brief else n.say("The discards become the new pile.")


@_line.register(events.HandsShuffled)
def _hands_shuffled(event: events.HandsShuffled, n: Narrator, update: Update) -> str | None:
    if n.brief and n.seat is not None:
        return None  # The new hand follows.
    return sentences(n.say("New hands."), answers.counts(n, update.view) if n.full else None)


@_line.register(events.DiscardedAll)
def _discarded_all(event: events.DiscardedAll, n: Narrator, update: Update) -> str:
    if n.full:
        line = n.say("With it: {cards}.", cards=n.hand(event.cards))
    else:
        line = n.language.count(
            "And {count} more card.", "And {count} more cards.", len(event.cards)
        )
    left = n.language.count("{count} card left.", "{count} cards left.", event.cards_left)
    return sentences(line, left if event.cards_left > 1 and not n.brief else None)


@_line.register(events.Flipped)
def _flipped(event: events.Flipped, n: Narrator, update: Update) -> str:
    values = {"side": answers.side(n, event.side), "card": event.top}
    if isinstance(dealt := _neighbour(update, event, 1), events.Dealt):
        cards = n.hand(dealt.cards, n.brief)
        return n.say("{side}: {card} on top, and you hold {cards}.", cards=cards, **values)
    return n.say("{side}: {card} on top.", **values)


@_line.register(events.HandsSwapped)
def _hands_swapped(event: events.HandsSwapped, n: Narrator, update: Update) -> str:
    if event.other == n.seat:
        line = n.say("{name} swaps with you.", name=n.names[event.seat])
    else:
        other = n.names[event.other]
        line = n.about(
            event.seat, "You swap with {other}.", "{name} swaps with {other}.", other=other
        )
    return sentences(line, answers.counts(n, update.view) if n.full else None)


@_line.register(events.HandsPassed)
def _hands_passed(event: events.HandsPassed, n: Narrator, update: Update) -> str:
    if n.seat is None or n.seat not in event.seats or n.brief:
        return n.say("Hands move on.")
    receiver = event.seats[(event.seats.index(n.seat) + 1) % len(event.seats)]
    line = n.say("Hands move on, yours to {name}.", name=n.names[receiver])
    return sentences(line, answers.counts(n, update.view) if n.full else None)


# The challenge.


@_line.register(events.Challenged)
def _challenged(event: events.Challenged, n: Narrator, update: Update) -> str:
    challenge = n.about(event.seat, "You challenge.", "{name} challenges.")
    if event.bluffed:
        return sentences(challenge, n.about(event.accused, "You bluffed.", "{name} bluffed."))
    return sentences(challenge, n.say("No bluff."))


@_line.register(events.Shown)
def _shown(event: events.Shown, n: Narrator, update: Update) -> str:
    cards = n.hand(event.cards)
    return n.say("{name} held {cards}.", name=n.names[event.owner], cards=cards)


@_line.register(events.MissedTurn)
def _missed_turn(event: events.MissedTurn, n: Narrator, update: Update) -> str:
    return n.about(
        event.seat, "You miss a turn for the bluff.", "{name} misses a turn for the bluff."
    )


# UNO.


@_line.register(events.CalledUno)
def _called_uno(event: events.CalledUno, n: Narrator, update: Update) -> str:
    if _straight_after_their_play(update, event) and not n.full:
        return n.say("UNO!")
    if n.brief:
        return n.about(event.seat, "UNO!", "{name} UNO!")
    return n.about(event.seat, "You call UNO!", "{name} calls UNO!")


def _straight_after_their_play(update: Update, call: events.CalledUno) -> bool:
    """Then the name was just said, and nobody else's since."""
    earlier = update.events[: update.events.index(call)]
    acts = [e for e in earlier if isinstance(e, events.Act) and not isinstance(e, events.Awaited)]
    return bool(acts) and all(act.seat == call.seat for act in acts)


@_line.register(events.DownToOne)
def _down_to_one(event: events.DownToOne, n: Narrator, update: Update) -> str | None:
    if _also(update, events.CalledUno, event.seat):
        return None
    if not event.exposed and event.seat in update.view.called:
        return n.about(event.seat, "You are on UNO.", "{name} is on UNO.")
    if n.brief:
        return n.about(event.seat, "You have one.", "{name} has one.")
    line = n.about(event.seat, "You have one card.", "{name} has one card.")
    return sentences(line, uno_hint(n, update.view) if n.full else None)


@_line.register(events.Caught)
def _caught(event: events.Caught, n: Narrator, update: Update) -> str:
    if event.catcher == n.seat:
        return n.say("You catch {name}.", name=n.names[event.seat])
    return n.about(
        event.seat,
        "{catcher} catches you: no UNO.",
        "{catcher} catches {name}.",
        catcher=n.names[event.catcher],
    )


# The end of a round.


@_line.register(events.RoundEnded)
def _round_ended(event: events.RoundEnded, n: Narrator, update: Update) -> str | None:
    view, winner = update.view, event.winner
    if winner is None:
        return n.say("The round is stuck, and ends with no winner.")
    if view.rules.scoring is Scoring.NONE:
        return None
    won = n.about(winner, "You win the round.", "{name} wins the round.")
    if winner != n.seat and view.is_my_side(winner):
        won = n.say("{name} wins the round for your team.", name=n.names[winner])
    if view.rules.scoring is Scoring.HIGHEST:
        if n.brief:
            return n.about(
                winner, "You win {count}.", "{name} wins {count}.", count=event.points[winner]
            )
        points = _points(n, event.points[winner])
        if n.full:
            return sentences(won, points, answers.standings(n, view))
        total = n.say("Total {count}.", count=view.scores[winner])
        return sentences(
            won, points, total if view.scores[winner] != event.points[winner] else None
        )
    added = event.points[n.seat] if n.seat is not None else 0
    own = n.say("You add {count}.", count=added) if added and not n.brief else None
    return sentences(won, own, answers.standings(n, view))


def _points(n: Narrator, count: int) -> str:
    return n.language.count("{count} point.", "{count} points.", count)


@_line.register(events.Eliminated)
def _eliminated(event: events.Eliminated, n: Narrator, update: Update) -> str:
    return n.about(event.seat, "You are out.", "{name} is out.")


@_line.register(events.Tied)
def _tied(event: events.Tied, n: Narrator, update: Update) -> str:
    return n.say("A tie for lowest: one more round.")


@_line.register(events.MatchWon)
def _match_won(event: events.MatchWon, n: Narrator, update: Update) -> str:
    winners = event.winners
    if len(winners) == 1:
        return n.about(winners[0], "You win the match!", "{name} wins the match!")
    if n.seat in winners:
        return n.say("Your team wins the match!")
    return n.say("{names} win the match!", names=n.team(winners))
