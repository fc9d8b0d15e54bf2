"""The keys of the moment, each with a short label, for a key bar or a row of buttons."""

from uno_access.engine.order import Step
from uno_access.engine.view import View
from uno_access.narration.language import phrase
from uno_access.session.commands import Command
from uno_access.session.session import Session

_KEY_LABELS = {
    Command.NEXT_FIT: phrase("Find"),
    Command.ENTER: phrase("Play card"),
    Command.DRAW: phrase("Draw"),
    Command.PASS: phrase("Pass"),
    Command.CHALLENGE: phrase("Challenge"),
    Command.JUMP_IN: phrase("Jump in"),
    Command.UNO_OR_CATCH: phrase("UNO"),
    Command.BACKS: phrase("Backs"),
    Command.BACK: phrase("Menu"),
    Command.HELP: phrase("Help"),
}


def keys_of_the_moment(session: Session) -> dict[Command, str]:
    if session.player is None or session.dialogue.menu:
        return {
            Command.ENTER: phrase("Choose"),
            Command.BACK: phrase("Back"),
            Command.LANGUAGE: phrase("Language"),
            Command.HELP: _KEY_LABELS[Command.HELP],
        }
    view = session.player.view
    always = {command: _KEY_LABELS[command] for command in (Command.BACK, Command.HELP)}
    if (visit := session.together.visit) and visit.has_only_bots_to_play:
        always[Command.HINT] = phrase("Hint")
    elif visit:
        always[Command.CHAT] = phrase("Chat")
    if view.seat is None or (visit and visit.has_asked_for_the_deal):
        return always
    if (tutor := session.tutor) and tutor.is_over:
        return {Command.ENTER: phrase("Go on"), **always}
    if view.turn is None:
        return {
            Command.ENTER: phrase("Play again") if view.match_winners else phrase("Deal"),
            **always,
        }
    return _keys_in_a_round(view) | always


def _keys_in_a_round(view: View) -> dict[Command, str]:
    commands = _keys_for_the_step(view)
    if view.exposed or (view.can_call and view.seat not in view.called):
        commands.append(Command.UNO_OR_CATCH)
    if view.rules.edition.other_side:
        commands.append(Command.BACKS)
    keys = {command: _KEY_LABELS[command] for command in commands}
    if view.rules.edition.has_a_launcher and Command.DRAW in keys:
        keys[Command.DRAW] = phrase("Press")
    if view.is_free_to_catch:
        keys[Command.UNO_OR_CATCH] = phrase("Catch")
    return keys


def _keys_for_the_step(view: View) -> list[Command]:
    play = [Command.NEXT_FIT, Command.ENTER]
    match view.my_step:
        case Step.PLAY:
            return [*play, Command.DRAW]
        case Step.DRAWN:
            keeping = [] if view.must_play else [Command.PASS]
            return [Command.ENTER, *keeping] if view.fits else keeping
        case Step.ANSWER:
            challenge = [Command.CHALLENGE] if view.can_be_challenged else []
            return [*(play if view.fits else []), Command.DRAW, *challenge]
    return [Command.JUMP_IN] if view.can_jump_in else []
