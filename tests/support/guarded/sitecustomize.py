"""Python runs this at start-up in each subprocess of a test, where `tests` may not be importable."""

from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

spec = spec_from_file_location("network_guard", Path(__file__).parents[1] / "network_guard.py")
guard = module_from_spec(spec)
spec.loader.exec_module(guard)
guard.block_network()
