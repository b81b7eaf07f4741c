"""What the models and their users share."""

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]

LONGEST_TEXT = 48  # tokens


def unit(vectors: Vector) -> Vector:
    """Scaled to length 1 along the last axis; a zero vector stays zero."""
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    scaled: Vector = vectors / np.maximum(lengths, np.float32(1e-12))
    return scaled
