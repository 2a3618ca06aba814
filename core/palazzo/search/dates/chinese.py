"""Chinese ways of naming a time. Of rules that overlap, the earlier wins."""

import re
from datetime import datetime

from palazzo.search.dates import periods
from palazzo.search.dates.english import Rule
from palazzo.search.dates.periods import Period, Unit

_DIGITS = {character: value for value, character in enumerate("〇一二三四五六七八九")} | {"两": 2, "兩": 2, "零": 0}
_UNITS: dict[str, Unit] = {"天": "day", "日": "day", "月": "month", "年": "year"}
_YEARS_BACK = {"今年": 0, "去年": 1, "前年": 2}
_DAYS_BACK = {"今天": 0, "今早": 0, "昨天": 1, "昨晚": 1, "昨日": 1, "前天": 2, "大前天": 3}
_THIRDS = {"初": 0, "上旬": 0, "中旬": 1, "下旬": 2, "底": 2, "末": 2}

_NUMBER = "[0-9]{1,3}|[一二两兩三四五六七八九十]{1,3}"
_VAGUE = "几幾"
_WEEK = "(?:周|週|星期|礼拜|禮拜)"
_COUNTED = rf"(?P<count>{_NUMBER}|[{_VAGUE}]) ?[个個]?(?P<unit>天|日|{_WEEK}|月|年)"
_YEAR = rf"(?:(?P<year>(?:19|20)\d\d) ?年|(?P<years_back>{'|'.join(_YEARS_BACK)}))"
_WHICH = "(?P<which>上上|上|这|這|本)[个個]?"
_THIRD = f"(?P<third>{'|'.join(_THIRDS)})?"


def _number(text: str) -> int:
    if text.isdigit():
        return int(text)
    if text in _VAGUE:
        return 3
    tens, ten, ones = text.partition("十")
    return _DIGITS.get(tens, 1) * 10 + _DIGITS.get(ones, 0) if ten else _DIGITS[text[0]]


def _unit(found: re.Match[str]) -> Unit:
    return _UNITS.get(found["unit"], "week")


def _back(found: re.Match[str]) -> int:
    return found["which"].count("上")


def _year(found: re.Match[str], now: datetime) -> int | None:
    if found["years_back"]:
        return now.year - _YEARS_BACK[found["years_back"]]
    return int(found["year"]) if found["year"] else None


def _narrowed(period: Period, found: re.Match[str]) -> Period:
    return periods.part_of(period, _THIRDS[found["third"]]) if found["third"] else period


def _dated(found: re.Match[str], now: datetime) -> Period:
    day = _number(found["day"]) if found["day"] else None
    return _narrowed(periods.dated(now, _year(found, now), _number(found["month"]), day), found)


def _weekday(found: re.Match[str], now: datetime) -> Period:
    if found["weekday"] == "末":
        return periods.days_of_week(now, 5, days=2, weeks_back=_back(found))
    return periods.days_of_week(now, _DIGITS.get(found["weekday"], 7) - 1, weeks_back=_back(found))


RULES: tuple[Rule, ...] = (
    (rf"{_WHICH}{_WEEK}(?P<weekday>[一二三四五六日天末])", _weekday),
    (rf"(?:{_YEAR} ?的?)?(?P<month>{_NUMBER}) ?月份? ?(?:(?P<day>{_NUMBER}) ?[日号號])?{_THIRD}", _dated),
    (
        rf"{_COUNTED}[以之]?前",
        lambda found, now: periods.ago(now, _unit(found), _number(found["count"]), int(found["count"] in _VAGUE)),
    ),
    (
        rf"(?:最近|过去|過去|近|前){_COUNTED}",
        lambda found, now: periods.past(now, _unit(found), _number(found["count"])),
    ),
    (
        rf"{_WHICH}(?P<unit>{_WEEK}|月){_THIRD}",
        lambda found, now: _narrowed(periods.calendar(now, _unit(found), -_back(found)), found),
    ),
    ("|".join(_DAYS_BACK), lambda found, now: periods.calendar(now, "day", -_DAYS_BACK[found[0]])),
    (_YEAR + _THIRD, lambda found, now: _narrowed(periods.dated(now, _year(found, now), 1, months=12), found)),
)
