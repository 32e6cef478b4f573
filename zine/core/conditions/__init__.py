"""The one condition language: a closed vocabulary over a turn's facts.

A condition that is not understood raises `NotUnderstood`. It is never taken for false.
"""

from zine.core.conditions.reading import Condition, read_condition
from zine.core.conditions.tokens import NotUnderstood

__all__ = ["Condition", "NotUnderstood", "read_condition"]
