"""From known links to a settings file."""

from collections.abc import Callable, Mapping, Set

import msgspec
import tomlkit

from glee_federated.aligner import Aligner
from glee_federated.errors import InputError
from glee_federated.evaluation.examples import TABLE, WITHOUT_RELATIONS, Examples, examples_from
from glee_federated.evaluation.fitting import Fit, fit
from glee_federated.evidence.features import KINDS
from glee_federated.explain.printable import printable
from glee_federated.scoring.calibration import Calibration
from glee_federated.scoring.weights import Weights
from glee_federated.settings.schema import Settings

# Besides the whole records: each view, the evidence that it leaves out, and how much it counts.
_VIEWS = {WITHOUT_RELATIONS: (("neighbours",), 0.15), TABLE: (("neighbours", "rivals"), 0.15)}
PASSES = 1 + len(_VIEWS)


async def learn(
    open_aligner: Callable[[Settings], Aligner],
    settings: Settings,
    expected: Mapping[str, Set[str]],
    precision: float,
    progress: Callable[[int], None],
) -> Fit:
    """Each link is also seen without relations, and as a row of a table.

    Otherwise the weights would lean on evidence that many users' data does not have.
    """

    async def seen(left_out: tuple[str, ...], *, as_table: bool) -> list[Examples]:
        changes = {"method": "evidence", "declared_links": False, "leave_out": left_out}
        alignment = settings.alignment.model_copy(update=changes)
        async with open_aligner(settings.model_copy(update={"alignment": alignment})) as aligner:
            return await examples_from(aligner, expected, progress, as_table=as_table)

    examples = await seen((), as_table=False)
    if not any(each.is_right.any() for each in examples):
        raise InputError("none of the linked targets was found as a candidate; are these the links' graphs?")
    for view, (left_out, importance) in _VIEWS.items():
        reduced = await seen(left_out, as_table=view == TABLE)
        examples += [example._replace(view=view, importance=importance) for example in reduced]
    return fit(examples, Weights(settings.weights), settings.thresholds, precision)


def settings_file(fitted: Fit | None, calibration: Calibration, sources: int, model: str) -> str:
    lines = [f"# Written by `glee fit` from {sources} sources, with the model {model!r}."]
    if fitted:
        lines += _starting_weights(fitted)
    if calibration.matches:
        lines += ["", *(f"# {printable(line)}" for line in calibration.summary())]
        lines.append(
            tomlkit.dumps({"calibration": msgspec.json.decode(msgspec.json.encode(calibration))}).rstrip()
        )
    return "\n".join(lines) + "\n"


def _starting_weights(fitted: Fit) -> list[str]:
    thresholds = fitted.thresholds
    lines = [
        "",
        "[thresholds]",
        f"match = {thresholds.match}  # the confidence that `matched` takes",
        f"match_thin = {thresholds.match_thin}  # the same, unless the name and some data agree",
        f"match_table = {thresholds.match_table}  # the same, for a row of a table",
        f"review = {thresholds.review}  # below this, a row is `no_match`",
        "",
        "# Each weight is a natural logarithm of odds. A list is a curve, straight between the points given.",
        "[weights]",
    ]
    for name, kind in ((name, kind) for name, kind in KINDS.items() if kind.is_fitted):
        knots = f", at {', '.join(f'{knot:g}' for knot in kind.knots)}" if len(kind.knots) > 1 else ""
        lines.append(f"{name} = {list(fitted.weights.curves[name])}  # {kind.meaning}{knots}")
    return lines
