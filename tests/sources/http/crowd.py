"""One of several processes that share a home: python -m tests.sources.http.crowd HOME URL COUNT MINUTE"""

import sys
from pathlib import Path
from urllib.parse import urlsplit

from glee_federated.model.terms import Table
from tests.sources.http.harness import DEFAULTS, select_many


def as_wikidata(url, minute):
    """Wikidata's default limits, applied to `url` on a clock whose minute lasts `minute` seconds."""
    limits, scale = DEFAULTS["hosts"]["query.wikidata.org"], minute / 60
    scaled = limits | {name: limits[name] * scale for name in ("window", "query_seconds")}
    return {"hosts": {urlsplit(url).netloc: scaled}, "throttle_pause": DEFAULTS["throttle_pause"] * scale}


if __name__ == "__main__":
    home, url, count, minute = sys.argv[1:]
    outcomes = select_many(Path(home), url, int(count), **as_wikidata(url, float(minute)))
    print(sum(isinstance(outcome, Table) for outcome in outcomes))
