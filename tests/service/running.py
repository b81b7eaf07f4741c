"""The real server on a free port. It runs in a thread, so that the model is loaded once for all tests."""

import asyncio
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from glee_federated import Aligner
from glee_federated.service.access import Access
from glee_federated.service.graphs import directions
from glee_federated.service.server import Server
from tests.support.graphs import SAMPLE

HOSTILE = '<script>alert(1)</script>"><img src=x onerror=alert(2)></text></svg>&amp; {{7*7}}'
LONG = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch" * 3 + " WWW 東京 and so on" * 40


@contextmanager
def serving(home, *graphs, access=None, **options):
    """Yields a client of the service. Without graphs, it serves the sample."""
    created = Future()
    source, *targets = graphs or [None]
    offered = directions(source, list(filter(None, targets)), sample=not graphs)

    async def run():
        async with Aligner(*graphs[:2], sample=not graphs, home=home, **options) as aligner:
            created.set_result(Server(aligner, access or Access(), 0, offered))
            await created.result().warm_and_serve()

    with ThreadPoolExecutor(1) as thread:
        ended = thread.submit(asyncio.run, run())
        while not (created.done() and created.result().started):
            assert not ended.done(), ended.result()
            time.sleep(0.01)
        try:
            with httpx.Client(base_url=created.result().url, timeout=60) as client:
                yield client
        finally:
            created.result().should_exit = True
        ended.result()


def odd_graphs(folder):
    """Two files that hold the same things: one with a hostile name, and one with a very long name."""
    specs = []
    for side in ("left", "right"):
        lines = []
        for key, label in (("hostile", HOSTILE + "\\u0001\\uFFFF"), ("long", LONG)):
            text = label.replace('"', '\\"')
            lines += [
                f'<http://{side}.example/{key}> rdfs:label "{text}" ; a <javascript:class-{key}> ;',
                f"  <http://{side}.example/maker> <javascript:alert({len(key)})> ;",
                f'  <urn:born> "19{len(key)}1-02-03"^^xsd:date .',
                f'<javascript:class-{key}> rdfs:label "class {text}" .',
                f'<javascript:alert({len(key)})> rdfs:label "{key} maker {text}" .',
            ]
        head = "PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>"
        specs.append(folder / f"{side}.ttl")
        specs[-1].write_text("\n".join([head, *lines]), encoding="utf-8")
    return specs


def save_doubtful_set(glee, folder, name="fleet"):
    """Saves names without any other evidence, which are never matched, and so await review."""
    table = folder / "names.csv"
    table.write_text("name\nUSS Enterprise\nBerlin\nSupermarine Spitfire\nUSS Inchon\n")
    result = glee(
        "align", "--target", f"wikidata={SAMPLE['wikidata']}", "-i", table, "--save", name, "-f", "jsonl"
    )
    assert [row["status"] for row in result.rows] == ["review"] * 4, result.err
    return result.rows
