"""Queries that are compiled once. Django takes many times as long to compile a small one as SQLite does to run it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Expression, QuerySet, TextField

Argument = str | int | list[str]


class Blank(Expression):
    """Stands for an argument while its query is compiled."""

    def __init__(self, place: int) -> None:
        super().__init__(TextField())
        self.place = place

    def as_sql(self, compiler: object, connection: object) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


def prepared(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[Any]]:
    """For a function that only puts its arguments in the filters of a `values_list`. A list must not be empty."""

    @lru_cache(maxsize=64)
    def compiled(lengths: tuple[int | None, ...]) -> tuple[str, tuple[Any, ...], Any, Any]:
        blanks = map(Blank, range(sum(length or 1 for length in lengths)))
        arguments = [[next(blanks) for _ in range(length)] if length else next(blanks) for length in lengths]
        compiler = build(*arguments).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        return sql, tuple(parameters), compiler, compiler.get_converters([column for column, *_ in compiler.select])

    def run(*arguments: Argument) -> list[Any]:
        lengths = tuple(len(each) if isinstance(each, list) else None for each in arguments)
        sql, parameters, compiler, converters = compiled(lengths)
        values = [value for each in arguments for value in (each if isinstance(each, list) else [each])]
        with connection.cursor() as cursor:
            cursor.execute(sql, [values[each.place] if isinstance(each, Blank) else each for each in parameters])
            return list(compiler.apply_converters(cursor.fetchall(), converters))

    return run
