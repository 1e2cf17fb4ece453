"""pyBKT on the rows of benchmarks.tracing_speed, from one starting point, as our `bkt` has."""

import json
import sys
import time

import numpy as np
import pandas as pd
from pyBKT.models import Model

if __name__ == "__main__":
    rows = np.load(sys.argv[1])
    table = pd.DataFrame(
        {"user_id": rows["learner"], "skill_name": rows["concept"].astype(str), "correct": rows["right"] * 1}
    )
    table["order_id"] = range(len(table))
    began = time.perf_counter()
    Model(seed=42, num_fits=1).fit(data=table)
    print(json.dumps({"seconds": time.perf_counter() - began}))
