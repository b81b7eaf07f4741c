"""How a run is cut into chunks. Their size never depends on the machine: a chunk's sources are rivals."""

import math

# Through an endpoint.
CHUNK, CHUNKS_AT_ONCE = 2000, 4
# In memory, where more sources together find more of each other's neighbours.
CHUNK_IN_MEMORY = 20_000
_MOST_LARGE_CHUNKS = 4


def chunk_size_in_memory(count: int) -> int:
    """An even number of equal chunks, so that two cores finish together.

    >>> [chunk_size_in_memory(count) for count in (20_000, 20_002, 80_000, 500_000)]
    [20000, 10001, 20000, 10000]
    """
    if count <= CHUNK_IN_MEMORY:
        return CHUNK_IN_MEMORY
    # In a longer run most neighbours are in other chunks anyway, and a smaller chunk takes less memory.
    most = CHUNK_IN_MEMORY if count <= _MOST_LARGE_CHUNKS * CHUNK_IN_MEMORY else CHUNK_IN_MEMORY // 2
    return math.ceil(count / (2 * math.ceil(count / (2 * most))))
