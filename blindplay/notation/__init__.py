"""A compact notation for a position, its dice and orders, and what each team should learn: see docs/notation.md."""

from blindplay.notation.case import Verdict, adjudicate

__all__ = ["Verdict", "adjudicate"]
