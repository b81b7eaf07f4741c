import math

import pytest

from glee_federated.pipeline.chunks import chunk_size_in_memory


@pytest.mark.parametrize(("count", "chunks"), [(0, 0), (20_000, 1), (20_001, 2), (80_000, 4), (80_001, 10)])
def test_a_long_run_has_an_even_number_of_chunks(count, chunks):
    assert math.ceil(count / chunk_size_in_memory(count)) == chunks
