"""What there is to see or feel, already in words, for any view to draw."""

from dataclasses import dataclass

from uno_access.engine.cards import NUMBERS, Card, Color
from uno_access.narration.cards import Naming, Style, top_name
from uno_access.narration.language import Language
from uno_access.narration.text import sentences
from uno_access.session.menus.menu import Page
from uno_access.session.preferences import Pace, Preferences
from uno_access.session.unread import Utterance


@dataclass(frozen=True)
class ShownCard:
    card: Card
    color: Color | None  # For a wild on top, the colour that was named.
    color_name: str  # "wild" when it has none.
    fits: bool
    naming: Naming
    own_name: str  # What its edition calls it, if that is not the usual name. Without its number.
    becomes: tuple[Color, ...]  # For a wild, the colours of its side.
    is_dark: bool

    @property
    def has_an_animal(self) -> bool:
        return bool(self.own_name) and self.card.face in NUMBERS

    def written(self, language: Language, style: Style) -> str:
        return top_name(language, self.card, self.color, style, self.naming)


@dataclass(frozen=True)
class ShownSeat:
    name: str
    cards: int
    score: str
    has_turn: bool
    is_out: bool
    on_uno: bool
    is_my_team: bool
    note: str  # Such as that its player is away.
    to_spare: int | None  # So many more cards would put them out, once that is near.
    fate: str  # That they are out, or how near to it.
    backs: tuple[ShownCard, ...]


@dataclass(frozen=True)
class ShownTable:
    heading: str
    status: str
    my_turn: bool
    seats: tuple[ShownSeat, ...]
    clockwise: bool
    direction: str
    pile: str
    pile_back: ShownCard | None
    has_a_launcher: bool
    top: ShownCard
    situation: str  # The top card, whose turn it is, and what the keys can do.
    is_over: bool
    hand: tuple[ShownCard, ...]
    selected: int
    selection: str


@dataclass(frozen=True)
class ShownPerson:
    name: str
    standing: str
    is_here: bool


@dataclass(frozen=True)
class ShownLobby:
    """It is there for as long as the player is at a shared table."""

    address: str
    code: str
    people: tuple[ShownPerson, ...]
    terms: str  # The bots, the rules and the timer.
    shows_the_code: bool  # The player has asked for it, to invite someone.


@dataclass(frozen=True)
class Screen:
    preferences: Preferences
    log: tuple[str, ...]
    latest: tuple[Utterance, ...]
    message: str | None  # A line that waits to be read.
    focus: Utterance | None  # What the keys are on, if they have moved since the last news.
    table: ShownTable | None
    lobby: ShownLobby | None
    menu: Page | None
    menu_place: int
    question: str | None  # That `typing` answers.
    typing: str | None
    keys: tuple[tuple[str, str], ...]  # The keys of the moment, each with its label.

    @property
    def language(self) -> Language:
        return self.preferences.language

    @property
    def latest_words(self) -> str:
        """What is being typed, or else what was last said."""
        return self.typing or sentences(*(utterance.text for utterance in self.latest))

    @property
    def step_line(self) -> str | None:
        """The event that waits for a key at pace `step`, and takes the hand's place."""
        return self.message if self.preferences.pace is Pace.STEP else None

    @property
    def pointed_at(self) -> str | None:
        """The focus, or else the item of an open menu."""
        if self.focus:
            return self.focus.text
        return self.menu.items[self.menu_place].label if self.menu else None
