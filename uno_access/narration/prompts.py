"""What a player is asked to do on their turn."""

from uno_access.engine.order import Step
from uno_access.engine.view import View
from uno_access.narration import answers
from uno_access.narration.language import phrase
from uno_access.narration.narrator import Narrator
from uno_access.narration.text import sentences

# By whether the listener can stack, and whether they can challenge: with keys, and without.
_ANSWERS = {
    (False, False): (phrase("{draw_key} draws {count}."), phrase("Draw {count}.")),
    (False, True): (
        phrase("{draw_key} draws {count}, {challenge_key} challenges."),
        phrase("Draw {count} or challenge."),
    ),
    (True, False): (
        phrase("{fit_key} finds a card to stack, {draw_key} draws {count}."),
        phrase("Stack a card or draw {count}."),
    ),
    (True, True): (
        phrase(
            "{fit_key} finds a card to stack, {draw_key} draws {count}, {challenge_key} challenges."
        ),
        phrase("Stack a card, draw {count} or challenge."),
    ),
}


def prompt(n: Narrator, view: View) -> str | None:
    match view.my_step:
        case Step.PLAY if n.full:
            return sentences(answers.whose_turn(n, view), _chances(n, view))
        case Step.PLAY:
            # A sighted player sees at once that nothing fits; a listener should not have to look.
            return answers.whose_turn(n, view) if view.fits else n.say("Your turn to draw.")
        case Step.DRAWN if n.brief and view.fits:
            return n.say("Fits.")
        case Step.ANSWER if n.brief:
            return _brief_answer(n, view)
        case None if view.can_jump_in and n.brief:
            return n.say("Jump in?")
    return way_forward(n, view)


def way_forward(n: Narrator, view: View) -> str | None:
    """The moves that would be accepted now, with their keys."""
    match view.my_step:
        case Step.PLAY if view.fits:
            return n.hint(
                "{fit_key} finds a card, {play_key} plays it, {draw_key} draws."
            ) or n.say("Play a card or draw.")
        case Step.PLAY:
            return n.hint("{draw_key} draws.") or n.say("Draw a card.")
        case Step.DRAWN if view.must_play:
            return n.hint("{play_key} plays it.") or n.say("Play it.")
        case Step.DRAWN if view.fits:
            return n.hint("{play_key} plays it, {pass_key} passes.") or n.say("Play it or pass.")
        case Step.DRAWN:
            return n.hint("{pass_key} passes.") or n.say("You can only pass.")
        case Step.ANSWER:
            return _answer(n, view)
        case Step.COLOR:
            return color_prompt(n)
    if view.can_jump_in:
        return n.hint("{jump_key} jumps in.") or n.say("You can jump in.")
    return None


def _answer(n: Narrator, view: View) -> str:
    with_keys, typed = _ANSWERS[bool(view.fits), view.can_be_challenged]
    return n.hint(with_keys, count=view.to_draw) or n.say(typed, count=view.to_draw)


def _brief_answer(n: Narrator, view: View) -> str:
    if view.can_be_challenged:
        return n.say("Stack, draw or challenge?") if view.fits else n.say("Draw or challenge?")
    if view.fits:
        return n.say("Stack or draw {count}?", count=view.to_draw)
    return n.say("Draw {count}.", count=view.to_draw)


def color_prompt(n: Narrator) -> str:
    return n.say("Colour?") if n.brief else n.say("Pick a colour.")


def uno_hint(n: Narrator, view: View) -> str | None:
    if view.seat in view.exposed:
        return n.hint("{uno_key} calls UNO.")
    return n.hint("{uno_key} catches.") if view.can_catch else None


def _chances(n: Narrator, view: View) -> str:
    count = sum(card in view.fits for card in view.hand)
    if not count:
        return sentences(answers.top(n, view), answers.fitting(n, view), way_forward(n, view))
    return sentences(
        answers.top(n, view), n.language.count("{count} card fits.", "{count} cards fit.", count)
    )
