"""The arithmetic of answer keys and parameters.

Formulas have a parser of their own, so that none reaches `eval` and `yield` or `raise` can name a parameter. They are
worked out in decimal, as a student would, so 0.1 + 0.2 is 0.3.
"""

import decimal
import operator
import re
from collections.abc import Callable, Mapping
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from functools import lru_cache, partial

from pathloom.errors import InputError
from pathloom.translation import gettext as _

MAX_FORMULA_LENGTH = 500
MAX_DEPTH = 40
NAME = re.compile(r"[^\W\d]\w*")

_NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?")
_TOKEN = re.compile(rf"{_NUMBER.pattern}|{NAME.pattern}|\S")
_SIGNS = str.maketrans("−–×·÷（）", "--**/()")
_ARITHMETIC = decimal.Context(prec=34, Emax=300, Emin=-300)
# A parameter such as 1/3 passes through a float, which is good for about 16 digits. We trust 13.
_TRUSTED = decimal.Context(prec=13)
_NOISE = Decimal("1e-14")

Values = Mapping[str, float]
_Term = Callable[[Values], Decimal]


def evaluate(formula: str, values: Values) -> float:
    """The formula's value. Raises InputError, with the cause, if it cannot be read or has no value."""
    try:
        with decimal.localcontext(_ARITHMETIC):
            result = +_compile(formula)(values)
        if not result.is_finite():
            raise ZeroDivisionError
        return float(result) + 0.0  # no negative zero
    except InputError as error:
        cause = str(error)
    except decimal.Overflow:
        cause = _("its result is too large")
    except (ArithmeticError, ValueError):
        cause = _("it divides by zero, or takes a root or logarithm that does not exist")
    message = _("The formula “%(formula)s” cannot be worked out: %(cause)s.")
    raise InputError(message % {"formula": formula[:80], "cause": cause})


def exact(number: float) -> Decimal:
    """The decimal that a float was written as."""
    return Decimal(str(number))


def round_half_up(number: Decimal, places: Decimal | int = 0) -> Decimal:
    """Rounds as at school: halves go away from zero."""
    return _whole(ROUND_HALF_UP, number.scaleb(places)).scaleb(-places)


def _whole(rounding: str, number: Decimal) -> Decimal:
    if number.adjusted() < _TRUSTED.prec - 2:
        number = _TRUSTED.plus(number)
    return number.to_integral_value(rounding)


def _add(left: Decimal, right: Decimal) -> Decimal:
    total = left + right
    return Decimal(0) if abs(total) < abs(left) * _NOISE else total


def _log(number: Decimal, base: Decimal | None = None) -> Decimal:
    if number <= 0 or (base is not None and base <= 0):
        raise ValueError
    return number.ln() if base is None else number.ln() / base.ln()


_OPERATORS: dict[str, Callable[[Decimal, Decimal], Decimal]] = {
    "+": _add,
    "-": lambda left, right: _add(left, -right),
    "*": operator.mul,
    "/": operator.truediv,
}
# Each function, with the most arguments that it takes.
_FUNCTIONS: dict[str, tuple[Callable[..., Decimal], int]] = {
    "abs": (abs, 1),
    "ceil": (partial(_whole, ROUND_CEILING), 1),
    "floor": (partial(_whole, ROUND_FLOOR), 1),
    "round": (round_half_up, 2),
    "min": (lambda *numbers: min(numbers), MAX_FORMULA_LENGTH),
    "max": (lambda *numbers: max(numbers), MAX_FORMULA_LENGTH),
    "sqrt": (Decimal.sqrt, 1),
    "exp": (Decimal.exp, 1),
    "log": (_log, 2),
}


@lru_cache(maxsize=2048)
def _compile(formula: str) -> _Term:
    if len(formula) > MAX_FORMULA_LENGTH:
        raise InputError(_("it is longer than %(limit)d characters") % {"limit": MAX_FORMULA_LENGTH})
    parser = _Parser(_TOKEN.findall(formula.translate(_SIGNS).replace("**", "^")))
    term = parser.sum()
    parser.expect("")
    return term


class _Parser:
    """Recursive descent, from tokens to a function of the parameters."""

    def __init__(self, tokens: list[str]) -> None:
        self.ahead = ["", *reversed(tokens)]
        self.depth = 0

    def take(self, *tokens: str) -> str:
        return self.ahead.pop() if self.ahead[-1] in tokens else ""

    def expect(self, token: str) -> None:
        if self.ahead[-1] != token:
            raise self.unexpected()
        self.ahead.pop()

    def unexpected(self) -> InputError:
        token = self.ahead[-1]
        if not token:
            return InputError(_("a number or a closing bracket is missing at its end"))
        if token == ",":
            return InputError(_("write numbers without commas, as in 1200.5"))
        return InputError(_("“%(token)s” is out of place") % {"token": token})

    def sum(self) -> _Term:
        return self.chain(self.product, "+", "-")

    def product(self) -> _Term:
        return self.chain(self.power, "*", "/")

    def chain(self, operand: Callable[[], _Term], *signs: str) -> _Term:
        first = operand()
        rest = []
        while sign := self.take(*signs):
            rest.append((_OPERATORS[sign], operand()))

        def work_out(values: Values) -> Decimal:
            result = first(values)
            for operation, term in rest:
                result = operation(result, term(values))
            return result

        return work_out if rest else first

    def power(self) -> _Term:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise InputError(_("it has too many brackets inside one another"))
        if sign := self.take("-", "+"):
            term = _call(operator.neg if sign == "-" else operator.pos, [self.power()])
        else:
            term = self.atom()
            if self.take("^"):
                term = _call(_raise_to, [term, self.power()])
        self.depth -= 1
        return term

    def atom(self) -> _Term:
        if self.take("("):
            term = self.sum()
            self.expect(")")
            return term
        if _NUMBER.fullmatch(self.ahead[-1]):
            number = +Decimal(self.ahead.pop())
            return lambda values: number
        if not NAME.fullmatch(self.ahead[-1]):
            raise self.unexpected()
        name = self.ahead.pop()
        return self.function(name) if self.take("(") else partial(_look_up, name)

    def function(self, name: str) -> _Term:
        if name.lower() not in _FUNCTIONS:
            raise InputError(_("there is no function “%(name)s”") % {"name": name})
        function, most = _FUNCTIONS[name.lower()]
        arguments = [self.sum()]
        while self.take(","):
            arguments.append(self.sum())
        self.expect(")")
        if len(arguments) > most:
            raise InputError(_("“%(name)s” is given too many numbers") % {"name": name})
        return _call(function, arguments)


def _raise_to(base: Decimal, exponent: Decimal) -> Decimal:
    if not base and exponent < 0:
        raise ZeroDivisionError
    return base**exponent if exponent else Decimal(1)


def _call(function: Callable[..., Decimal], arguments: list[_Term]) -> _Term:
    return lambda values: function(*[argument(values) for argument in arguments])


def _look_up(name: str, values: Values) -> Decimal:
    if name not in values:
        raise InputError(_("there is no parameter “%(name)s”") % {"name": name})
    return exact(values[name])
