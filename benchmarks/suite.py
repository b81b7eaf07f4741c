"""Other people's graphs and tables, listed in DATA/suite/sets.tsv. Each has default settings and empty state."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.extracts import UNLISTED, Extracts, tab_separated
from benchmarks.paris import at_best_threshold, paris
from benchmarks.processes import OURS, Run, glee
from benchmarks.scoring import CSV, Gold, Score, gold_of, matches_of, rows_of, score
from tests.support.proxy import Proxy
from tests.support.servers import virtuoso

WITH_MODEL_TIME = (sys.executable, "-m", "benchmarks.model_time")


class Task(NamedTuple):
    name: str
    family: str
    left: Path
    right: Path
    profile: str
    links: Path

    @property
    def gold(self) -> Gold:
        return gold_of(tab_separated(self.links))


class Result(NamedTuple):
    run: Run
    score: Score

    def __str__(self) -> str:
        return f"{self.score}; {self.run}"


def tasks(extracts: Extracts) -> list[Task]:
    """Those that --sets names, or all."""
    folder, wanted = extracts.data / "suite", set(extracts.options.sets)
    every = [
        Task(name, family, folder / left, folder / right, profile, folder / links)
        for name, family, left, right, profile, links in tab_separated(folder / "sets.tsv")
    ]
    if unknown := wanted - {name for task in every for name in task[:2]}:
        sys.exit(f"there is no set or family {', '.join(sorted(unknown))}")
    return [task for task in every if not wanted or wanted & {task.name, task.family}]


def aligned(
    extracts: Extracts, task: Task, target: object, *options: str, command: Sequence[str] = OURS
) -> Result:
    arguments = ["--target", f"{task.profile}={target}" if task.profile else target, *options, *CSV]
    if task.left.suffix == ".csv":
        arguments += ["--input", task.left]
    else:
        sources = extracts.written("iris.txt", list({row[0]: None for row in tab_separated(task.links)}))
        arguments += ["--input", sources, "--source", f"dbpedia={task.left}" if task.profile else task.left]
    if task.family == "whole records":
        # Their sitelinks and sameAs would give the answers away.
        arguments += ["--set", "alignment.declared_links=false"]
    run = glee(extracts.fresh(), "align", *arguments, command=command, may_fail=True)
    return Result(run, score(matches_of(run), task.gold))


def compare(extracts: Extracts, chosen: list[Task], command: Sequence[str]) -> dict[str, dict[Task, Result]]:
    """For each system, its results. A run that writes no rows is shown, and left out of the sums."""
    options, results = extracts.options, defaultdict(dict)

    def record(system: str, task: Task, result: Result) -> None:
        print(f"{task.name:<19}{system:<9}{result if result.run.out else 'no rows'}")
        if result.run.code:
            print(f"  {result.run.failure}")
        if result.run.out:
            results[system][task] = result

    for task in chosen:
        record("ours", task, aligned(extracts, task, task.right, command=command))
        if options.paris:
            run, matches = paris(options.paris, task.left, task.right)
            record("PARIS", task, Result(run, at_best_threshold(matches, task.gold)))
        if options.baseline:
            record("baseline", task, aligned(extracts, task, task.right, command=options.baseline))
    for system, own in results.items():
        for family in dict.fromkeys(task.family for task in own):
            scores = [result.score for task, result in own.items() if task.family == family]
            print(f"{family:<19}{system:<9}{mean_of(scores)}")
    for system, own in results.items():
        print(f"{system}, {len(own)} sets together: {total([each.run for each in own.values()])}")
        if system != "ours" and (shared := own.keys() & results.get("ours", {}).keys()):
            ours, theirs = (total([side[task].run for task in shared]) for side in (results["ours"], own))
            print(f"  on the {len(shared)} that both answer, {ours.against(system, theirs)}")
    return results


def mean_of(scores: list[Score]) -> str:
    return f"mean of {len(scores)}: {Score(*map(mean, zip(*scores, strict=True)))}"


def total(runs: list[Run]) -> Run:
    """The sum of the times, and the highest peak."""
    seconds, cpu = sum(run.seconds for run in runs), sum(run.cpu for run in runs)
    return Run(0, "", "", seconds, cpu, max(run.megabytes for run in runs))


def suite(extracts: Extracts) -> None:
    compare(extracts, [task for task in tasks(extracts) if task.family != "languages"], OURS)


def languages(extracts: Extracts) -> None:
    results = compare(
        extracts, [task for task in tasks(extracts) if task.family == "languages"], WITH_MODEL_TIME
    )
    for task, (run, _) in results["ours"].items():
        rest = run.seconds - float(run.err.split()[-1])
        theirs = results["PARIS"].get(task)
        ratio = f", which is {rest / theirs.run.seconds:.2f} of PARIS's time" if theirs else ""
        print(f"{task.name}: {rest:.2f} s while the model was not running{ratio}")


def served(extracts: Extracts) -> None:
    """The crowds and the people, with the target on Virtuoso. Its names may be listed, or must be looked up."""
    chosen = (task for task in tasks(extracts) if task.family in ("crowds", "people"))
    for graph, group in groupby(chosen, lambda task: task.right):
        scores = defaultdict(list)
        with virtuoso([graph]) as server:
            for task in group:
                for way, options in (("may list", ()), ("unlisted", UNLISTED)):
                    with Proxy(server.url) as proxy:
                        result = aligned(extracts, task, proxy.url, *options)
                    if result.run.code:
                        sys.exit(f"{task.name} ended with {result.run.failure}")
                    rows = len(list(rows_of(result.run)))
                    print(f"{task.name:<19}{way:<9}{result}; {proxy.count / rows:.3f} requests a row")
                    scores[task.family, way].append(result.score)
        for (family, way), each in scores.items():
            print(f"{family:<19}{way:<9}{mean_of(each)}")
