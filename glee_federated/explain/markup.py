"""The Jinja environment behind the drawing, the report and the service's pages."""

from functools import cache

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from glee_federated.explain.figure import NARROW, WIDE, Figure, is_web_address
from glee_federated.explain.printable import printable
from glee_federated.explain.verdicts import VERDICTS, shown_in, tone_of
from glee_federated.explain.waterfall import waterfall
from glee_federated.explain.wrapping import shortened
from glee_federated.text.iris import compact

# XML forbids the last two.
_SPACES = str.maketrans(dict.fromkeys("\t\n\r\ufffe\uffff", " "))


@cache
def environment(*further: BaseLoader) -> Environment:
    jinja = Environment(
        loader=ChoiceLoader([*further, PackageLoader("glee_federated.explain")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_shown,
    )
    jinja.globals |= {
        "Figure": Figure,
        "waterfall": waterfall,
        "shown_in": shown_in,
        "tone_of": tone_of,
        "VERDICTS": VERDICTS,
        "WIDE": WIDE,
        "NARROW": NARROW,
    }
    jinja.filters |= {"compact": compact, "shortened": shortened}
    jinja.tests["web_address"] = is_web_address
    return jinja


def _shown(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(value.translate(_SPACES))
    return value
