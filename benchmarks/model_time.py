"""`glee`, which also says on its last line of standard error how long the model's layers ran."""

import atexit
import sys
import time

from glee_federated.cli import main
from glee_federated.embedding.bert import Bert

spans, embed = [], Bert.embed


def timed_embed(model, texts):
    start = time.perf_counter()
    vectors = embed(model, texts)
    spans.append(time.perf_counter() - start)
    return vectors


if __name__ == "__main__":
    Bert.embed = timed_embed
    atexit.register(lambda: print(f"\n{sum(spans)}", file=sys.stderr))
    main()
