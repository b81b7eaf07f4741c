"""Time, memory and requests from empty state, one run each: make bench ARGS="[SECTION ...] [OPTION ...]"

  dev, back   the dev links through Virtuoso, to Wikidata and to DBpedia
  unlisted, unlisted_back   both again, with names looked up as on a public endpoint
  whole       --all on both extracts, from files to CSV
  suite       DATA/suite but for `languages`, which is a section of its own
  served      the suite's crowds and people, with the target on Virtuoso
  single      one new entity at 100 ms a request
  index       an index of the Wikidata extract, through Virtuoso and from its file; the dev links with it
  tables      two invented tables, at each of --table-rows
  cluster     dev on two Dask workers
  sheet, upload, duplicates, reconcile   features, at each of --rows
  loading     reading the extracts, from their files and from the cache

It needs Virtuoso and GNU time, and Java for PARIS.
"""

import argparse
import random
import shlex
import statistics
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.extracts import (
    TO_DBPEDIA,
    TO_WIKIDATA,
    UNLISTED,
    Extracts,
    evaluate,
    graphs,
    in_turn,
    proxied,
    run_sections,
    show,
)
from benchmarks.features import duplicates, loading, reconcile
from benchmarks.invented import people, retyped, write_table
from benchmarks.paris import at_best_threshold, paris
from benchmarks.processes import OURS, Run, glee
from benchmarks.review import upload
from benchmarks.scoring import CSV, gold_of, matches_of, rows_of, score
from benchmarks.sheet import sheet
from benchmarks.suite import languages, served, suite

LOOK_UPS = 10


class Batch(NamedTuple):
    run: Run
    server_cpu: float


def releases(extracts: Extracts) -> dict[str, Sequence[str]]:
    return {"ours": OURS} | ({"baseline": extracts.options.baseline} if extracts.options.baseline else {})


@cache
def batch(extracts: Extracts, release: str, direction: str, *options: str) -> Batch:
    """`glee evaluate`, which aligns as `glee align` does and counts its requests. Sections share each run."""
    extracts.renew_servers()
    gold, before = extracts.links(extracts.gold(direction)), extracts.server_cpu()
    evaluated = evaluate(
        extracts.fresh(), gold, *graphs(extracts.urls), *options, command=releases(extracts)[release]
    )
    server_cpu = extracts.server_cpu() - before
    show(f"{release}, {direction} (the servers' CPU: {server_cpu:.1f} s)", evaluated)
    return Batch(evaluated[1], server_cpu)


def beside_paris(extracts: Extracts, ours: Run) -> None:
    """PARIS can only align both graphs whole, and from files."""
    if extracts.options.paris:
        run, matches = paris(extracts.options.paris, *extracts.files.values())
        print(f"PARIS: {run}; {at_best_threshold(matches, gold_of(extracts.gold()))}")
        print(ours.against("PARIS", run))


def beside_baseline(extracts: Extracts, ours: Batch) -> None:
    if extracts.options.baseline:
        theirs = batch(extracts, "baseline", TO_WIKIDATA)
        print(
            f"{ours.run.against('baseline', theirs.run)}, {ours.server_cpu / theirs.server_cpu:.2f} in the servers' CPU"
        )


def dev(extracts: Extracts) -> None:
    ours = batch(extracts, "ours", TO_WIKIDATA)
    beside_paris(extracts, ours.run)
    beside_baseline(extracts, ours)


def back(extracts: Extracts) -> None:
    batch(extracts, "ours", TO_DBPEDIA)


def unlisted(extracts: Extracts) -> None:
    beside_baseline(extracts, batch(extracts, "ours", TO_WIKIDATA, *UNLISTED))


def unlisted_back(extracts: Extracts) -> None:
    batch(extracts, "ours", TO_DBPEDIA, *UNLISTED)


def whole(extracts: Extracts) -> None:
    run = glee(extracts.fresh(), "align", "--all", *graphs(extracts.files), *CSV)
    count = sum(1 for _ in rows_of(run))
    print(f"ours, {count} rows: {run}; on dev, {score(matches_of(run), gold_of(extracts.gold()))}")
    beside_paris(extracts, run)


def single(extracts: Extracts) -> None:
    drawn, medians = random.Random(0).sample(extracts.gold(), LOOK_UPS), {}
    for release, command in releases(extracts).items():
        trips, seconds = [], []
        for source, *_ in drawn:
            with proxied(extracts.urls, latency=0.1) as proxies:
                arguments = extracts.fresh(), "align", *graphs(proxies.urls), source
                seconds.append(glee(*arguments, command=command).seconds)
                trips.append(in_turn(proxies.exchanges))
                if source == drawn[-1][0]:
                    repeated = glee(*arguments, command=command).seconds
        medians[release] = statistics.median(seconds)
        print(
            f"{release}: median {medians[release]:.2f} s, slowest {max(seconds):.2f} s, repeated {repeated:.2f} s; "
            f"round trips in sequence {sorted(trips)}"
        )
    if "baseline" in medians:
        print(f"ours over baseline: {medians['ours'] / medians['baseline']:.2f} in time")
    print(f"--help: {glee(extracts.fresh(), '--help')}")


def index(extracts: Extracts) -> None:
    builds, both = {}, graphs(extracts.urls)
    for release, command in releases(extracts).items():
        home = extracts.fresh()
        builds[release] = run = glee(home, "index", "build", *both[2:], command=command)
        print(f"{release}: {run}; {run.out.strip()}")
        show(
            f"{release}, dev with the index",
            evaluate(home, extracts.links(extracts.gold()), *both, command=command),
        )
    from_file = glee(extracts.fresh(), "index", "build", *graphs(extracts.files)[2:])
    print(f"ours, from the file: {from_file}; {from_file.out.strip()}")
    if "baseline" in builds:
        print(builds["ours"].against("baseline", builds["baseline"]))


def tables(extracts: Extracts) -> None:
    """Nine in ten rows of each table are in the other."""
    runs = {}
    for count in extracts.options.table_rows:
        home, everyone = extracts.fresh(), people(count + count // 10)
        left, right = retyped(everyone[:count]), everyone[-count:]
        files = (
            "--input",
            write_table(home / "left.csv", left),
            "--target",
            write_table(home / "right.csv", right),
        )
        ids = {each.id for each in right}
        gold = gold_of([each.id, each.id[1:] if each.id[1:] in ids else ""] for each in left)
        runs[count] = run = glee(home, "align", *files, *CSV)
        print(f"{count} rows against {count}: {run}; {score(matches_of(run), gold)}")
        if count != (first := next(iter(runs))):
            print(f"  {run.against(f'{first} rows', runs[first])}")


def cluster(extracts: Extracts) -> None:
    """The workers have started before the clock does. CPU and memory are the client's alone."""
    from distributed import LocalCluster

    alone, homes = batch(extracts, "ours", TO_WIKIDATA).run, {"GLEE_HOME": str(extracts.fresh())}
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, env=homes
    ) as workers:
        spread = batch(extracts, "ours", TO_WIKIDATA, "--cluster", workers.scheduler_address).run
    print(f"two workers over one process: {spread.seconds / alone.seconds:.2f} in time")


def more_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--paris", type=Path, metavar="JAR", help="time PARIS beside dev, whole, suite and languages"
    )
    parser.add_argument(
        "--baseline",
        type=shlex.split,
        metavar="COMMAND",
        help="time another release's glee beside dev, unlisted, suite, languages, single and index",
    )
    parser.add_argument(
        "--sets", nargs="+", default=(), metavar="NAME", help="only these sets or families of the suite"
    )
    parser.add_argument("--table-rows", nargs="+", type=int, default=(50_000, 500_000), metavar="N")
    parser.add_argument(
        "--rows", nargs="+", type=int, default=(100, 10_000), metavar="N", help="each at least 100"
    )


if __name__ == "__main__":
    run_sections(
        __doc__,
        *(
            dev,
            back,
            unlisted,
            unlisted_back,
            whole,
            suite,
            languages,
            served,
            single,
            index,
            tables,
            cluster,
        ),
        *(sheet, upload, duplicates, reconcile, loading),
        more_options=more_options,
    )
