"""A position file: one round set up by hand, and moves to make in it."""

from collections import Counter
from dataclasses import dataclass, replace

from uno_access.engine.cards import Card, Color
from uno_access.engine.chance import Chance
from uno_access.engine.moves import Move
from uno_access.engine.order import Direction
from uno_access.engine.position import Position
from uno_access.engine.rules import DEFAULT_PRESET, PRESETS, Rules
from uno_access.files.fields import Fields, given_twice, read_texts, within
from uno_access.files.rules_file import rules_from
from uno_access.files.toml_file import read_toml
from uno_access.narration import vocabulary
from uno_access.narration.cards import card_name
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language
from uno_access.narration.rule_checks import check_table
from uno_access.narration.text import quoted
from uno_access.narration.values import SEEDS, read_choice, read_number
from uno_access.session.typed import Reader
from uno_access.table.setup import Opening

_NEED_A_DISCARD = ("turn", "direction", "color")
_KEYS = ("rules", "hands", "discard", "pile", "moves", "rest", "dealer", "scores", "seed")
_SCORES = range(10_000_001)


@dataclass(frozen=True)
class PositionFile:
    rules: Rules
    opening: Opening
    chance: Chance


def read_position(
    language: Language, path: str, rules: Rules | None = None, seed: int | None = None
) -> PositionFile:
    """`rules` and `seed` take the place of the file's own."""
    table = read_toml(language, path)
    with within(path):
        fields = Fields(language, table, known=(*_KEYS, *_NEED_A_DISCARD))
        own_rules = _rules(fields)
        own_seed = read_number(language, "seed", fields.get("seed", 0), SEEDS)
        rules, chance = rules or own_rules, Chance(own_seed if seed is None else seed)
        return PositionFile(rules, _OpeningReader(fields, rules).opening(chance), chance)


def _rules(fields: Fields) -> Rules:
    value = fields.get("rules", DEFAULT_PRESET)
    if isinstance(value, dict):
        return rules_from(fields.language, value)
    return read_choice(fields.language, "rules", value, PRESETS)


class _OpeningReader:
    def __init__(self, fields: Fields, rules: Rules) -> None:
        self._fields = fields
        self._language = fields.language
        self._rules = rules
        self._edition = rules.edition
        self._names = self._read_names()

    def opening(self, chance: Chance) -> Opening:
        position = Position(
            hands=self._hands(),
            pile=self._cards("pile", self._fields.texts("pile")),
            discards=self._cards("discard", self._fields.texts("discard")),
            dealer=self._player("dealer", default=len(self._names) - 1),
        )
        self._check_copies(position)
        if self._rest_is_in_the_pile():
            position = position.with_rest_of(self._edition.deck, chance)
        if position.discards:
            position = self._under_way(position)
        else:
            self._check_first_card(position)
        return Opening(self._names, position, self._scores(), self._moves())

    def _read_names(self) -> tuple[str, ...]:
        written, players = self._fields.table("hands"), self._edition.players
        if len(written) not in players:
            raise BadInputError(
                self._language.say(
                    "{key} must list {least} to {most} players, each with their cards.",
                    key="hands",
                    least=players[0],
                    most=players[-1],
                )
            )
        check_table(self._language, self._rules, len(written))
        names: list[str] = []
        for name in written:
            names.append(vocabulary.read_new_name(self._language, name, names))
        return tuple(names)

    def _hands(self) -> dict[int, tuple[Card, ...]]:
        hands = {}
        for seat, written in enumerate(self._fields.table("hands").values()):
            name = self._names[seat]
            hands[seat] = self._cards(name, read_texts(self._language, name, written))
            if not hands[seat]:
                raise BadInputError(
                    self._language.say("{name} has no cards. Give them at least one.", name=name)
                )
        return hands

    def _cards(self, place: str, texts: list[str]) -> tuple[Card, ...]:
        with within(place):
            return tuple(vocabulary.read_card(self._language, t, self._edition) for t in texts)

    def _player(self, key: str, default: int) -> int:
        if key not in self._fields:
            return default
        name = self._fields.text(key)
        with within(key):
            return vocabulary.read_player(self._language, name, self._names)

    def _check_copies(self, position: Position) -> None:
        deck = Counter(self._edition.deck)
        for card in position.cards - deck:
            raise BadInputError(
                self._language.say(
                    "{card} is listed {count} times, but the deck has {most}. Take the rest out.",
                    card=card_name(self._language, card),
                    count=position.cards[card],
                    most=deck[card],
                )
            )

    def _rest_is_in_the_pile(self) -> bool:
        rest = self._fields.get("rest", "pile")
        return read_choice(self._language, "rest", rest, {"pile": True, "none": False})

    def _check_first_card(self, position: Position) -> None:
        for key in _NEED_A_DISCARD:
            if key in self._fields:
                raise BadInputError(
                    self._language.say(
                        "{key} needs a card in {other}. Add one, or leave {key} out.",
                        key=key,
                        other="discard",
                    )
                )
        if not any(map(self._edition.can_be_first, position.pile)):
            raise BadInputError(
                self._language.say("No card in the pile can start the round. Add a number card.")
            )

    def _under_way(self, position: Position) -> Position:
        ways = {way.value: way for way in Direction}
        way = self._fields.get("direction", Direction.CLOCKWISE)
        return replace(
            position,
            turn=self._player("turn", default=0),
            direction=read_choice(self._language, "direction", way, ways),
            color=self._color(position.discards[-1]),
        )

    def _color(self, top: Card) -> Color:
        language, color = self._language, top.color
        if "color" in self._fields:
            text = self._fields.text("color")
            with within("color"):
                color = vocabulary.read_color(language, text, self._edition)
        if color is None:
            raise BadInputError(
                language.say("The top card is wild. Add its colour: {text}.", text='color = "red"')
            )
        if top.color not in (None, color):
            raise BadInputError(
                language.say(
                    "{key} is at odds with the top card, {card}. Leave it out.",
                    key="color",
                    card=card_name(language, top),
                )
            )
        return color

    def _scores(self) -> tuple[int, ...]:
        scores: dict[int, int] = {}
        written = self._fields.table("scores")
        with within("scores"):
            for name, score in written.items():
                seat = vocabulary.read_player(self._language, name, self._names)
                if seat in scores:
                    raise given_twice(self._language, name)
                scores[seat] = read_number(self._language, self._names[seat], score, _SCORES)
            return tuple(self._team_score(seat, scores) for seat in range(len(self._names)))

    def _team_score(self, seat: int, scores: dict[int, int]) -> int:
        given = {scores[other] for other in scores if self._rules.same_side(seat, other)}
        if len(given) > 1:
            raise BadInputError(self._language.say("Partners share one total. Give it once."))
        return max(given, default=0)

    def _moves(self) -> tuple[tuple[int, Move], ...]:
        reader = Reader(self._language, self._rules, self._names)
        moves = []
        for number, text in enumerate(self._fields.texts("moves"), start=1):
            with within(self._language.say("Move {number}", number=number)):
                name, colon, move = text.partition(":")
                if not colon:
                    raise BadInputError(
                        self._language.say(
                            "{text} does not say who moves. Start with a name and a colon.",
                            text=quoted(text),
                        )
                    )
                seat = vocabulary.read_player(self._language, name, self._names)
                moves.append((seat, reader.move(move)))
        return tuple(moves)
