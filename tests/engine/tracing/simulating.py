"""Logs whose truth is known."""

from random import Random

from pathloom.engine.tracing.tracer import sigmoid
from pathloom.engine.tracing.trails import Event, Item, gather

WORDS = ("margin", "runway", "equity", "客户")


def learners_by_ability(count, answers=40, seed=0, tasks=12):
    """A right answer's log-odds are her ability, less the task's difficulty, plus 0.15 for each try at its concept."""
    rng, found = Random(seed), []
    items = [
        Item(f"t{n}", (f"c{n % 3}", "c9")[: 1 + (n % 5 == 0)], 1 + n % 3, f"About {WORDS[n % 4]}" * (n % 2))
        for n in range(tasks)
    ]
    for number in range(count):
        ability, tries, events = rng.gauss(0, 1), {}, []
        for step in range(rng.randint(answers // 2, answers * 3 // 2)):
            place = rng.randrange(tasks)
            tries[place % 3] = tries.get(place % 3, 0) + 1
            right = rng.random() < sigmoid(
                ability - 3 * (place * 7 % tasks) / tasks + 1 + 0.15 * min(tries[place % 3], 8)
            )
            support = (1, 0, False) if right else (rng.randint(1, 4), rng.randint(0, 2), rng.random() < 0.3)
            events.append(Event(items[place], 1.0 if right else rng.choice([0, 0.5]), *support, 4000.0 * step))
        found.append((f"s{seed}-{number}", events))
    return found


def trails_by_ability(*arguments, **named):
    learners = learners_by_ability(*arguments, **named)
    return gather(learners, {name: (len(events) % 5, 3, float("nan")) for name, events in learners[::2]})
