"""Keeping the voice to what everyone in the room may hear."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from uno_access.engine import events
from uno_access.engine.order import Step
from uno_access.narration import answers
from uno_access.narration.events import narrate, recount
from uno_access.narration.narrator import Narrator
from uno_access.narration.text import sentences
from uno_access.session.preferences import Aloud
from uno_access.session.unread import Kind, Utterance
from uno_access.table.seat import Update

if TYPE_CHECKING:
    from uno_access.session.session import Session


def public_words(n: Narrator, update: Update, is_past: bool) -> str:
    """What a spectator would hear of it, and that the turn has come."""
    view = update.view._replace(
        seat=None, hand=(), fits=frozenset(), drawn=None, can_go_out=False, can_jump_in=False
    )
    public, n = Update.of(update.events, view), replace(n, seat=None)
    if not public.events:
        return ""
    if is_past:
        return sentences(*recount(n, public))
    is_awaited = any(isinstance(event, events.Awaited) for event in public.events)
    has_the_turn = is_awaited and update.view.my_step in (Step.PLAY, Step.ANSWER)
    return sentences(*narrate(n, public), answers.whose_turn(n, view) if has_the_turn else None)


def for_the_voice(session: "Session", utterances: Sequence[Utterance]) -> Iterator[Utterance]:
    """Whatever is not known to be public stays unspoken. The menus are, so none can be lost."""
    dialogue, player = session.dialogue, session.player
    has_secrets = session.preferences.aloud is Aloud.PUBLIC and player and player.seat is not None
    in_a_menu = dialogue.menu and not dialogue.menu.is_for_a_move and not dialogue.entry
    for utterance in utterances:
        is_harmless = utterance.kind is Kind.NOTICE or (in_a_menu and utterance.kind is Kind.ECHO)
        if not has_secrets or utterance.is_public or is_harmless:
            yield utterance
