"""Languages as people name them. Within dialact, each is its ISO 639 code."""

import locale
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from dialact.dialogue.language import SHIPPED
from dialact.errors import DialactError


def language_code(stated: object) -> str | None:
    """From a code, a tag such as de-DE, or a name such as German or Deutsch."""
    if stated is None:
        return None
    text = str(stated).strip().lower()
    # Python's table of locales knows some names that the standard spells otherwise, such as Greek.
    code, by_locale = (re.split("[-_.]", each)[0] for each in (text, locale.normalize(text)))
    if code in SHIPPED:
        return code
    if found := _entry(code) or _entry(text.title()) or _entry(by_locale):
        return str(found.pt1 or (found.macro() and found.macro().pt1) or found.pt3 or code)
    raise DialactError(f"{stated!r} is not a language. Give its code or its name, such as de or German.")


def language_name(code: str) -> str:
    return re.sub(r" \(.*", "", found.name) if (found := _entry(code)) else repr(code)


def language_names(codes: Iterable[str]) -> str:
    *others, last = map(language_name, codes)
    return f"{', '.join(others)} and {last}" if others else last


def _entry(key: str) -> Any:
    from iso639 import Lang
    from iso639.exceptions import DeprecatedLanguageValue, InvalidLanguageValue

    with suppress(DeprecatedLanguageValue, InvalidLanguageValue):
        return Lang(key) if key else None
    return None
