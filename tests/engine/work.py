"""Counts work, so that a test of cost does not depend on the machine or its load.

Each call of a function is a step. Text that is handed to a library's compiled code is charged by its length.
"""

import re
import sys
import unicodedata
from re import _constants, _parser
from types import SimpleNamespace

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from bot.engine import names

CHARACTERS_A_STEP = 20
WATCHED = ("bot.engine.decklist", "bot.engine.names", "bot.engine.deckcode")


class Work:
    """`longest_backtracked` is the longest text that a pattern got whose worst case is worse than linear."""

    def __init__(self, monkeypatch):
        self._calls = self._characters = self.longest_backtracked = 0
        patterns = {}

        def watched(pattern, flags=0):
            if (pattern, flags) not in patterns:
                patterns[pattern, flags] = _Pattern(self, re.compile(pattern, flags))
            return patterns[pattern, flags]

        def shortcut(method):
            arguments = 2 if method.startswith("sub") else 1
            return lambda pattern, *rest: getattr(watched(pattern, *rest[arguments:]), method)(*rest[:arguments])

        methods = {method: shortcut(method) for method in _Pattern.METHODS}
        counting = SimpleNamespace(**{**vars(re), **methods, "compile": watched})
        for module in [module for name, module in sys.modules.items() if name.startswith(WATCHED)]:
            for name, value in list(vars(module).items()):
                if value is re or isinstance(value, re.Pattern):
                    monkeypatch.setattr(module, name, counting if value is re else _Pattern(self, value))
        self._charge_for(monkeypatch, unicodedata, "normalize", lambda form, text: len(text) + len(text) ** 2 // 16)
        self._charge_for(monkeypatch, OSA, "normalized_similarity", _compared)
        self._charge_for(monkeypatch, fuzz, "token_sort_ratio", _compared)
        scorer, extract_one = OSA.normalized_similarity.uncounted, process.extractOne

        def extract(wanted, choices, **options):
            self._characters += sum(map(len, choices)) * (1 + len(wanted) // 64)
            return extract_one(wanted, choices, **{**options, "scorer": scorer})

        monkeypatch.setattr(process, "extractOne", extract)

    def steps(self, job, *arguments):
        names.fold.cache_clear()
        self._calls = self._characters = 0
        sys.setprofile(self._count)
        try:
            job(*arguments)
        finally:
            sys.setprofile(None)
        return self._calls + self._characters // CHARACTERS_A_STEP

    def _count(self, frame, event, _):
        if event in ("call", "c_call") and frame.f_code.co_filename != __file__:
            self._calls += 1

    def _charge_for(self, monkeypatch, owner, name, cost):
        real = getattr(owner, name)

        def counted(*arguments):
            self._characters += CHARACTERS_A_STEP + cost(*arguments)
            return real(*arguments)

        counted.uncounted = real
        monkeypatch.setattr(owner, name, counted)


def _compared(one, other):
    """rapidfuzz compares 64 characters at once."""
    return len(other) * (1 + len(one) // 64)


class _Pattern:
    METHODS = ("match", "fullmatch", "search", "findall", "finditer", "split", "sub", "subn")

    def __init__(self, work, pattern):
        parsed = _parser.parse(pattern.pattern, pattern.flags)
        for method in self.METHODS:
            degree = _degree(parsed, followed=method == "fullmatch") + (not method.endswith("match"))
            setattr(self, method, self._counted(work, getattr(pattern, method), degree, method.startswith("sub")))

    @staticmethod
    def _counted(work, method, degree, replaces):
        def counted(*arguments, **options):
            length = len(arguments[replaces])
            work._characters += CHARACTERS_A_STEP + (length if degree else 0)
            work.longest_backtracked = max(work.longest_backtracked, length * (degree > 1))
            return method(*arguments, **options)

        return counted


def _degree(items, followed):
    """The open-ended repeats that can be retried because something follows them, less one for a `^`."""
    degree = 0
    for place, (kind, value) in enumerate(items, 1):
        more = followed or place < len(items)
        if kind in (_constants.MAX_REPEAT, _constants.MIN_REPEAT):
            degree += (more and value[1] == _constants.MAXREPEAT) + _degree(value[2], more)
        elif kind == _constants.BRANCH:
            degree += max(_degree(branch, more) for branch in value[1])
        elif kind in (_constants.SUBPATTERN, _constants.ASSERT, _constants.ASSERT_NOT):
            degree += _degree(value[-1], more)
        elif kind == _constants.AT and value in (_constants.AT_BEGINNING, _constants.AT_BEGINNING_STRING):
            degree -= 1
    return degree
