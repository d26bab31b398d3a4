"""The array types used in annotations."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Booleans = NDArray[np.bool_]
Samples = NDArray[np.float32]
"""Sound, with full scale at 1."""
