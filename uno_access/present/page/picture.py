"""A session's screen as JSON, for the page to draw."""

from typing import Any

from uno_access.narration import answers
from uno_access.narration.cards import Style, hand_name
from uno_access.narration.language import Language
from uno_access.present.braille_line import BrailleLine
from uno_access.present.page.artwork import art, suit_of
from uno_access.present.page.qr import qr_code
from uno_access.session.commands import Command
from uno_access.session.player import Player
from uno_access.session.screen import screen_of
from uno_access.session.session import Session
from uno_access.session.shown import Screen, ShownCard, ShownSeat, ShownTable

Json = dict[str, Any]

_WHOLE_HAND = 10_000  # Cells. The reader pans, so the line is never cut.
_TOOLS = (Command.HINT, Command.CHAT, Command.BACK, Command.HELP)


def picture_of(session: Session, braille: BrailleLine) -> Json:
    screen, player = screen_of(session), session.player
    table, preferences = screen.table, screen.preferences
    return {
        "language": screen.language.code,
        "looks": [preferences.contrast, preferences.card_size],
        "table": _table(table, player, screen.language) if table and player else None,
        "lobby": _lobby(screen),
        "menu": _menu(session, screen),
        "question": _question(session, screen),
        "tabStops": _tab_stops(screen),
        "ownKeys": list(preferences.keys.chosen.values()),
        "braille": braille.hand(screen, _WHOLE_HAND)._asdict() if table and table.hand else None,
        **_buttons(session, screen),
    }


def _table(table: ShownTable, player: Player, language: Language) -> Json:
    view = player.view

    def card(shown: ShownCard) -> Json:
        name = shown.written(language, Style.WORDS)
        return {
            "code": shown.card.code,
            "label": language.say("{card}, fits", card=name) if shown.fits else name,
            "fits": shown.fits,
            "art": art(shown),
        }

    return {
        "heading": table.heading,
        "status": table.status,
        "myTurn": table.my_turn,
        "isOver": table.is_over,
        "seats": [
            _seat(language, seat) | {"hasWon": number in view.match_winners}
            for number, seat in enumerate(table.seats)
        ],
        "clockwise": table.clockwise,
        "direction": table.direction,
        "pile": table.pile,
        "pileBack": card(table.pile_back) if table.pile_back else None,
        "hasLauncher": table.has_a_launcher,
        "toDraw": view.to_draw,
        "top": card(table.top) | {"label": answers.on_top(player.narrator, view.top, view.color)},
        "hand": [card(shown) for shown in table.hand],
        "selected": table.selected,
    }


def _seat(language: Language, seat: ShownSeat) -> Json:
    say = language.say
    notes = [seat.note, seat.fate, say("your team") if seat.is_my_team else ""]
    backs = hand_name(language, [back.card for back in seat.backs])
    return {
        "name": seat.name,
        "cards": seat.cards,
        "holds": language.count("{count} card", "{count} cards", seat.cards),
        "score": seat.score and language.count("{count} point", "{count} points", int(seat.score)),
        "hasTurn": seat.has_turn,
        "badge": say("UNO") if seat.on_uno else "",
        "note": ", ".join(filter(None, notes)),
        "isOut": seat.is_out,
        "isNearlyOut": seat.to_spare is not None,
        "backs": [art(back) for back in seat.backs],
        "backsLabel": backs and f"{say('Backs')}: {backs}",
    }


def _lobby(screen: Screen) -> Json | None:
    lobby = screen.lobby
    if lobby is None or (screen.table and not lobby.shows_the_code):
        return None
    return {
        "code": lobby.code,
        "address": lobby.address,
        "qr": qr_code(lobby.address),
        "people": [{"name": person.name, "standing": person.standing} for person in lobby.people],
        "terms": lobby.terms,
        "isAskedFor": lobby.shows_the_code,
    }


def _is_in_the_lobby(session: Session) -> bool:
    """In its own menu, from which there is no way back, only out."""
    return session.player is None and len(session.dialogue.menus) == 1


def _menu(session: Session, screen: Screen) -> Json | None:
    if (page := screen.menu) is None:
        return None
    items = [
        {
            "label": item.label,
            "suit": item.color and suit_of(item.color),
            "acts": item.action is not None,
        }
        for item in page.items
    ]
    kind = "lobby" if _is_in_the_lobby(session) else "list"
    if session.dialogue.menus[-1].is_for_a_move:
        kind = "colors" if page.items[0].color else "players"
    return {"kind": kind, "title": page.title, "items": items, "place": screen.menu_place}


def _question(session: Session, screen: Screen) -> Json | None:
    """With no text, it wants a single key."""
    if session.dialogue.entry is None:
        return None
    return {"label": screen.question or "", "text": screen.typing}


def _tab_stops(screen: Screen) -> int:
    """How often Tab is the game's before it leaves. Once at least, to say that nothing fits."""
    if screen.menu:
        return len(screen.menu.items)
    return max(1, sum(card.fits for card in screen.table.hand)) if screen.table else 1


def _buttons(session: Session, screen: Screen) -> Json:
    """The keys of the moment: moves go beside the hand, and tools in the bar."""
    language, keymap, player = screen.language, screen.preferences.keys, session.player
    labels = dict(screen.keys)
    offered = {
        command: labels[name]
        for command in Command
        if command.keys and (name := keymap.name(language, command)) in labels
    }
    offered.pop(Command.NEXT_FIT, None)  # A finger goes straight to the card or the item.
    if screen.menu or (player and player.view.turn is not None and not player.view.drawn):
        offered.pop(Command.ENTER, None)
    if screen.menu:
        offered = {} if _is_in_the_lobby(session) else {Command.BACK: offered[Command.BACK]}
    if session.waiting.goes_on("enter"):
        offered[Command.ENTER] = language.say("Go on")
    if session.dialogue.entry:  # A text field has its own way out, but a finger presses no key.
        offered = {Command.BACK: language.say("Back")} if screen.typing is None else {}
    buttons = {
        command: {"command": command.name, "label": label, "key": keymap.name(language, command)}
        for command, label in offered.items()
    }
    return {
        "moves": [button for command, button in buttons.items() if command not in _TOOLS],
        "tools": [button for command, button in buttons.items() if command in _TOOLS],
    }
