"""TensorLy's dense Tucker decomposition, for benchmarks/themes_tensor.py. It runs in an environment of its own."""

import json
import sys
import time

import numpy as np
import tensorly
from tensorly.decomposition import tucker

data = np.load(sys.argv[1])
dense = np.zeros(data["shape"])
dense[tuple(data["cells"].T)] = data["values"]
start = time.process_time()
fitted = tucker(dense, data["ranks"].tolist(), n_iter_max=200, tol=1e-10, random_state=0)
seconds = time.process_time() - start
error = np.linalg.norm(dense - tensorly.tucker_to_tensor(fitted)) / np.linalg.norm(dense)
print(json.dumps({"version": tensorly.__version__, "error": float(error), "seconds": seconds}))
