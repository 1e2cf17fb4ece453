"""A turn of the venture game, with its judging, against an ordinary answer, on the real server over loopback.

    python -m benchmarks.game_turns [--students 300]

Every student plays a whole adaptive campaign, a third of them each. In every turn the class first answers three
practice tasks, all at once, and then commits, all at once. The load comes from this process, on the same cores.
DATABASE_URL, naming an empty database, runs it on PostgreSQL.
"""

import argparse
from urllib.parse import urlencode

from benchmarks.answers import HISTORY, Load, peak_megabytes, running_server, throwaway_site
from pathloom.engine.venture.bots import Bot
from pathloom.engine.venture.scenario import Kind
from pathloom.formats.scenarios import built_in_scenarios


def prepare_commit(play):
    """The path and body of her browser's commit. A forecast is a request of its own, so she has given it already."""
    from django.urls import reverse
    from django.utils import timezone

    from pathloom.web.game.api import Seat, answer_forecast, demand_forecast

    seat = Seat(play, play.players.get(), timezone.now())
    plan = Bot().plan(seat.position)
    if forecast := demand_forecast(seat, plan):
        answer_forecast(seat, forecast.answer, 1)
    body = {"do": "commit", "turn": seat.number, **{lever: getattr(plan, lever) for lever in seat.levers}}
    return reverse("game:act", args=[play.klass_id, play.pk]), urlencode(body)


def measure(folder, address, size):
    from django.db import connection, transaction
    from django.utils import timezone

    from benchmarks import classroom
    from pathloom.web.classes.api import students_of
    from pathloom.web.game.api import Move, Play, start_free_run

    klass = classroom.make_class(size, HISTORY)
    campaigns = [each for each in built_in_scenarios().values() if each.kind is Kind.CAMPAIGN]
    students = {
        start_free_run(student, campaigns[n % len(campaigns)], now=timezone.now()).pk: (
            classroom.cookie_of(student),
            student,
        )
        for n, student in enumerate(students_of(klass))
    }
    with running_server(address, folder) as server:
        answers, commits, ratios = Load(address.port), Load(address.port), []
        Load(address.port).run([(cookie, classroom.prepare_answers(each, 2)) for cookie, each in students.values()])
        print(f"{connection.vendor}, {size} students at once\nturn  answers/s  turns/s  ratio")
        while plays := list(Play.objects.filter(finished=None, turns=len(ratios))):
            with transaction.atomic():
                turns = [(students[play.pk][0], [prepare_commit(play)]) for play in plays]
            usual = answers.run([(cookie, classroom.prepare_answers(each, 3)) for cookie, each in students.values()])
            rate = commits.run(turns)
            ratios.append(usual / rate)
            print(f"{len(ratios):4} {usual:10.0f} {rate:8.0f} {ratios[-1]:6.1f}", flush=True)
        print(f"a turn costs {sum(ratios) / len(ratios):.1f} answers on average, and {max(ratios):.1f} at most")
        print(f"answers: {answers}\nturns:   {commits}")
        print(f"{len(commits.seconds) - commits.errors} turns acknowledged, {Move.objects.count()} stored")
        print(f"peak MB of each worker: {peak_megabytes(server.pid)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    options = parser.parse_args()
    with throwaway_site() as (folder, address):
        measure(folder, address, options.students)


if __name__ == "__main__":
    main()
