"""Pages from templates, in the visitor's language."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.responses import HTMLResponse

from kani.core.messages import Message, Plural
from kani.core.options import OPTIONS, PRESETS
from kani.locale import LANGUAGES
from kani.server.visitor import Visitor

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(LANGUAGES=LANGUAGES, OPTIONS=OPTIONS, PRESETS=PRESETS)


def render(visitor: Visitor, template: str, status: int = 200, **values: object) -> HTMLResponse:
    """Templates get `_`, `ngettext`, `say(message)` and `language` besides `values`."""
    say = visitor.say
    page = _templates.get_template(template).render(
        language=visitor.language,
        say=say,
        _=lambda text, /, **words: say(Message(text, **words)),
        ngettext=lambda text, plural, n, /, **words: say(Plural(text, plural, n, **words)),
        **values,
    )
    return HTMLResponse(page, status, {"Vary": "Accept-Language, Cookie", "Cache-Control": "no-cache"})


def missing_page(visitor: Visitor, what: Message) -> HTMLResponse:
    return render(visitor, "missing.html", 404, what=what)
