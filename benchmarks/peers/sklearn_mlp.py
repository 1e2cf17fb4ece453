"""scikit-learn's MLP of `bpnn`'s size, with early stopping, on inputs that are already prepared."""

import json
import sys
import time

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.neural_network import MLPClassifier

data = dict(np.load(sys.argv[1]))
model = MLPClassifier((128, 64), early_stopping=True, random_state=0)
began = time.process_time()
model.fit(data["inputs"], data["truth"])
seconds = time.process_time() - began
area = roc_auc_score(data["held_truth"], model.predict_proba(data["held_inputs"])[:, 1])
print(json.dumps({"seconds": seconds, "auc": area, "epochs": model.n_iter_}))
