"""`implicit`'s ALS on the events of benchmarks.recommender_speed, at its defaults: 100 factors, 15 iterations."""

import json
import sys
import time

import numpy as np
from implicit.als import AlternatingLeastSquares
from scipy.sparse import csr_matrix

if __name__ == "__main__":
    events = np.load(sys.argv[1])
    began, spent = time.perf_counter(), time.process_time()
    used = csr_matrix((np.ones(len(events["item"]), dtype=np.float32), (events["learner"], events["item"])))
    AlternatingLeastSquares(random_state=42, use_gpu=False).fit(used, show_progress=False)
    print(json.dumps({"seconds": time.perf_counter() - began, "cpu": time.process_time() - spent}))
