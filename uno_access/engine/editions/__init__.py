"""The editions by name. Each is a value in a module of its own."""

from uno_access.engine.editions.classic import CLASSIC
from uno_access.engine.editions.standard import STANDARD

EDITIONS = {edition.name: edition for edition in (STANDARD, CLASSIC)}
