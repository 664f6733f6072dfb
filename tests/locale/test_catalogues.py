"""The translations are complete and fit their sources. `python scripts/messages.py` shows what is missing."""

import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from kani.locale import LANGUAGES, catalogue
from scripts.messages import PACKAGE, extracted

# Flags, options, Python names and the words that the terminal reads.
TYPED = re.compile(
    r"--[a-z]+|\b\w+[_:]\w+|(?<=[Tt]ype )(?:redeal|none)\b|\b(?:hint|undo)(?= for| to)|\bquit\b"
)


@pytest.fixture(scope="module")
def sources():
    return {entry.id for entry in extracted() if entry.id}


@pytest.fixture(scope="module", params=sorted(set(LANGUAGES) - {"en"}))
def language(request):
    return request.param


@pytest.fixture(scope="module")
def written(language):
    with (PACKAGE / "locale" / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def pairs(written):
    """Each English text with its translation, singular and plural apart."""
    for entry in written:
        if entry.pluralizable:
            yield from zip(entry.id, entry.string, strict=True)
        elif entry.id:
            yield entry.id, entry.string


def placeholders(text):
    return {name for _text, name, _format, _conversion in Formatter().parse(text) if name is not None}


def test_the_catalogue_has_exactly_the_texts_of_the_program(written, sources):
    assert {entry.id for entry in written if entry.id} == sources
    assert not written.obsolete


def test_every_text_is_translated_and_none_is_a_guess(written):
    assert [english for english, translated in pairs(written) if not translated.strip()] == []
    assert [entry.id for entry in written if entry.fuzzy] == []


def test_no_sentence_is_left_in_english(written):
    copied = [english for english, translated in pairs(written) if english == translated]
    assert [text for text in copied if len(re.findall(r"(?<!\{)\b[A-Za-z]{2,}", text)) > 1] == []


def test_a_translation_has_the_values_of_its_source(written):
    assert [pair for pair in pairs(written) if placeholders(pair[0]) != placeholders(pair[1])] == []


def test_what_must_be_typed_is_not_translated(written):
    words = [(word, translated) for english, translated in pairs(written) for word in TYPED.findall(english)]
    assert {"--resume", "min_bid", "redeal", "hint", "quit"} <= {word for word, _translated in words}
    assert [(word, translated) for word, translated in words if word not in translated] == []


def test_the_compiled_catalogue_is_up_to_date(written, language):
    compiled = catalogue(language)
    for entry in written:
        if entry.pluralizable:
            assert tuple(compiled.ngettext(*entry.id, n) for n in (1, 2)) == entry.string
        elif entry.id:
            assert compiled.gettext(entry.id) == entry.string
