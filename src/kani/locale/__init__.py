"""English, Icelandic and Norwegian: one gettext catalogue a language, for the page and the terminal."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from kani.core.messages import Message, Plural

LANGUAGES = {"en": "English", "is": "Íslenska", "nb": "Norsk"}
_ALSO_CALLED = {"no": "nb", "nn": "nb", "icelandic": "is", "norwegian": "nb", "english": "en"}


def language_of(tag: str) -> str | None:
    """Ours for a tag such as `is-IS`, `nn_NO.UTF-8` or Windows' `Icelandic_Iceland`; None if we have none."""
    code = tag.strip().lower().replace("_", "-").replace(".", "-").replace(" ", "-").partition("-")[0]
    return code if code in LANGUAGES else _ALSO_CALLED.get(code)


@cache
def catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    with (files(__name__) / f"{language}.mo").open("rb") as compiled:
        return GNUTranslations(compiled)


def translate(message: Message, language: str) -> str:
    words = catalogue(language)
    if isinstance(message, Plural):
        template = words.ngettext(message.text, message.plural, abs(message.n))
    else:
        template = words.gettext(message.text)
    return message.fill(template, lambda inner: translate(inner, language))
