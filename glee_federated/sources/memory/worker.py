"""A process that reads one large file into the cache while its parent reads the other side's."""

import pickle
import sys

from glee_federated.sources.memory.loading import stored

if __name__ == "__main__":
    stored(*pickle.load(sys.stdin.buffer))
