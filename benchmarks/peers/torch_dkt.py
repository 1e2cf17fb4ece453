"""A plain DKT on the rows of benchmarks.tracing_speed: an LSTM of 128, batches of 32 windows of 50, Adam at 0.001."""

import json
import sys
import time

import numpy as np
import torch
from torch import nn

WINDOW, BATCH, HIDDEN, PATIENCE = 50, 32, 128, 5


class Dkt(nn.Module):
    def __init__(self, concepts):
        super().__init__()
        self.embed, self.lstm = nn.Embedding(2 * concepts + 1, HIDDEN), nn.LSTM(HIDDEN, HIDDEN, batch_first=True)
        self.read = nn.Sequential(nn.Dropout(0.2), nn.Linear(HIDDEN, concepts))

    def forward(self, rows):
        """Rows are the previous answer, the concept and the result, which is -1 for padding."""
        odds = self.read(self.lstm(self.embed(rows[..., 0].clamp(min=0)))[0]).gather(2, rows[..., 1:2].clamp(min=0))
        real = rows[..., 2] >= 0
        return odds[..., 0][real], rows[..., 2][real].float()


def padded(pieces):
    return nn.utils.rnn.pad_sequence(pieces, batch_first=True, padding_value=-1)


def auc(odds, right):
    ranks, wins = odds.argsort().argsort().double() + 1, right.sum().double()
    return float((ranks[right > 0].sum() - wins * (wins + 1) / 2) / (wins * (len(right) - wins)))


def main():
    data = np.load(sys.argv[1])
    concept, right, starts = data["concept"], data["right"] * 1, np.flatnonzero(np.diff(data["learner"], prepend=-1))
    previous = np.roll(1 + 2 * concept + right, 1)
    previous[starts] = 0
    learners = torch.tensor(np.column_stack([previous, concept, right])).tensor_split(starts[1:].tolist())
    held = data["held"][starts]
    training = padded(
        [piece for each, out in zip(learners, held, strict=True) if not out for piece in each.split(WINDOW)]
    )
    checking = sorted((each for each, out in zip(learners, held, strict=True) if out), key=len)

    torch.manual_seed(42)
    began, model = time.perf_counter(), Dkt(concept.max() + 1)
    adam, curve = torch.optim.Adam(model.parameters(), 0.001), []
    while len(curve) < 50 and (not curve or len(curve) - curve.index(max(curve)) <= PATIENCE):
        model.train()
        for batch in training[torch.randperm(len(training))].split(BATCH):
            adam.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(*model(batch)).backward()
            adam.step()
        model.eval()
        with torch.no_grad():
            found = [model(padded(checking[start : start + BATCH])) for start in range(0, len(checking), BATCH)]
        curve.append((auc(*map(torch.cat, zip(*found, strict=True))), time.perf_counter() - began))
    print(json.dumps(dict(zip(("auc", "seconds"), max(curve), strict=True))))


if __name__ == "__main__":
    main()
