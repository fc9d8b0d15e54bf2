"""One lesson under way. The tutor stands between the pupil and the table, as their `Dealer`."""

from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING

from uno_access.engine import referee
from uno_access.engine.chance import Chance
from uno_access.engine.events import Awaited
from uno_access.engine.match import Match
from uno_access.engine.moves import Move
from uno_access.engine.order import Step
from uno_access.narration import answers
from uno_access.narration.language import phrase
from uno_access.narration.text import as_a_sentence, sentences
from uno_access.session.commands import Command
from uno_access.session.controls import Controls
from uno_access.session.dialogue import Dialogue
from uno_access.session.player import Player
from uno_access.session.tutorial.lessons import RULES, Lesson
from uno_access.session.tutorial.opponent import Opponent
from uno_access.session.tutorial.tasks import Ask, Find, Make, Recognise, Task
from uno_access.table.bot_seat import BotSeat
from uno_access.table.seat import Update
from uno_access.table.table import Table

if TYPE_CHECKING:
    from uno_access.session.tutorial.course import Course

_PUPIL = 0


class Tutor:
    """The table moves only between tasks, so nothing is ever too late and no move is lost."""

    def __init__(
        self, course: "Course", dialogue: Dialogue, lesson: Lesson, names: tuple[str, ...]
    ) -> None:
        self.task: Task | None = None  # None while the opponents move, and at the end.
        self.is_over = False
        self.pupil = _Pupil(self, dialogue, names)
        self._dialogue = dialogue
        self._tasks = deque(lesson.tasks)
        self._course = course
        self._is_untouched = True
        self._match = Match(RULES, len(names), Chance(0), lesson.position)
        self._match.take_news()  # The tasks say all that is needed of the position.
        opponents = (BotSeat(Opponent(Chance(0))) for _ in names[1:])
        self._table = Table(self._match, [self.pupil, *opponents])

    def begin(self) -> None:
        pupil = self.pupil
        pupil.view = self._table.view(_PUPIL)
        pupil.follow_preferences()
        self._name_the_top_card(self._tasks[0])
        self._set_a_task()

    @property
    def has_nothing_to_ask(self) -> bool:
        return not (self.task or self._tasks)

    def situation(self) -> str | None:
        if self.task is None:
            return self._course.way_on() if self.is_over else None
        return sentences(self.task.teaching(self._dialogue), self._request(self.task))

    # What the pupil does.

    def do(self, command: Command) -> None:
        task, cuts_in = self.task, self._is_introducing
        self._is_untouched = False
        if command is Command.ENTER and self.is_over:
            self._course.go_on()
        elif command is Command.ENTER and task and cuts_in:
            self._name_the_top_card(task)
            self._dialogue.say(self.situation())
        elif command is Command.ENTER and isinstance(task, Recognise):
            self._judge(task)
        elif command is Command.HINT:
            self._dialogue.say(self.pupil.situation())
        else:
            Controls(self.pupil, self._dialogue).do(command)
        if isinstance(task, Ask) and command is task.command:
            self._accomplish()
            self._set_a_task()

    @property
    def _is_introducing(self) -> bool:
        """An Enter now is the second of two, and would make the move before it has been taught."""
        is_unheard = self.pupil.attention() is None and not self._dialogue.lines_wait
        return self._is_untouched and is_unheard

    def check_the_selection(self) -> None:
        dialogue = self._dialogue
        if isinstance(self.task, Find) and self.pupil.hand.selected == self.task.card:
            self._accomplish()
            if not dialogue.lines_wait:
                # As an echo it would run on into the next task, and a reader would never get it.
                dialogue.unread.clear()
                dialogue.say(as_a_sentence(self.pupil.selection()))
            self._set_a_task()

    def move(self, seat: int, move: Move) -> None:
        task = self.task
        if self.is_over:
            self._dialogue.say(self._course.way_on())
        elif referee.refusal(self._match.round, seat, move):
            self._table.move(seat, move)  # It says why not, as in any match.
            self._dialogue.say(self._request(task) if task else None)
        elif task is None:
            self._dialogue.say(self.pupil.situation())
        elif task.accepts(move):
            self._accomplish()
            self._table.move(seat, move)
            self._set_a_task()
        else:
            allowed = phrase("In a match you could do that. Here, try this.")
            self._dialogue.say(self._dialogue.language.say(allowed), self._request(task))

    def deal_if_wanted(self) -> None:
        """A lesson is one round."""

    def tick(self, now: float) -> float | None:
        if self.task or self.is_over:
            return None
        due = self._table.tick(now)
        self._set_a_task()
        return due

    # The tasks.

    def _judge(self, task: Recognise) -> None:
        n, card = self.pupil.narrator, self.pupil.hand.selected
        if card == task.card:
            self._accomplish()
            self._dialogue.say(n.say("Right."))
            self._set_a_task()
        else:
            # As one line, since the arrows only read on while a second waits.
            again = task.request(self.pupil, self._dialogue, in_full=False)
            self._dialogue.say(sentences(n.say("That one is {card}.", card=card), again))

    def _name_the_top_card(self, task: Task) -> None:
        if isinstance(task, Make):
            self._dialogue.say(answers.top(self.pupil.narrator, self.pupil.view))

    def _request(self, task: Task) -> str | None:
        return task.request(self.pupil, self._dialogue, in_full=True)

    def _accomplish(self) -> None:
        self.task = None
        self._dialogue.menus.clear()  # Some keys work in a menu, but the next task's may not.
        self._dialogue.unread.forget()  # Whatever of it was still to be read.

    def _set_a_task(self) -> None:
        dialogue, view, tasks = self._dialogue, self.pupil.view, self._tasks
        while tasks and not tasks[0].suits(dialogue):
            tasks.popleft()
        if tasks and (view.my_step or view.can_catch):
            self.task = task = tasks.popleft()
            request = task.request(self.pupil, dialogue, in_full=False)
            lines = [*filter(None, (task.teaching(dialogue), request))]
            dialogue.say(*lines)
            self.pupil.history.add(None, lines)
        elif not tasks and (view.turn is None or view.step is not Step.ANSWER):
            self.is_over = True
            self._course.finish_the_lesson()


class _Pupil(Player):
    """Wherever a match would say what can be done, a lesson gives its task."""

    def __init__(self, tutor: Tutor, dialogue: Dialogue, names: tuple[str, ...]) -> None:
        super().__init__(dialogue, names, RULES, _PUPIL, has_company=False)
        self.table = self._tutor = tutor

    @property
    def waits_for_a_bot(self) -> bool:
        return super().waits_for_a_bot and not (self._tutor.task or self._tutor.is_over)

    @property
    def keeps_the_table_waiting(self) -> bool:
        return False

    def tell(self, update: Update, is_past: bool = False) -> None:
        if self._tutor.has_nothing_to_ask:  # So "Your turn" would mislead.
            told = (event for event in update.events if not isinstance(event, Awaited))
            update = replace(update, events=tuple(told))
        super().tell(update, is_past)

    def situation(self) -> str:
        return self._tutor.situation() or super().situation()

    def after_the_round(self) -> None:
        return None
