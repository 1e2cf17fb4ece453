"""What a turn did and why, and the news. Causes come from the player's own estimates, never from the hidden truth."""

from collections.abc import Collection, Iterator

from pathloom.engine.venture.company import MONTHS_A_TURN, Company, Quarter
from pathloom.engine.venture.knowledge import Signal, estimates
from pathloom.engine.venture.luck import stream
from pathloom.engine.venture.market import allure, fit, price_shock, threats, willing
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.scenario import Area, Trend
from pathloom.engine.venture.staff import AGEING
from pathloom.engine.venture.telling import Note, Teller, Tone
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

SHORT_RUNWAY = 7  # months


def runway(company: Company) -> float | None:
    """Months of cash at the latest turn's burn. None if the cash did not fall."""
    return max(company.cash, 0) / company.burn * MONTHS_A_TURN if company.burn > 0 else None


def summarise(teller: Teller, run: Run, signals: Collection[Signal] = tuple(Signal)) -> list[Note]:
    """Of the run's latest turn, for somebody who sees the findings of these signals."""
    notes = [*_dilemma(teller, run), *_research(teller, run, signals)]
    if len(run.turns) >= run.scenario.launch:
        notes += _customers(teller, run, signals)
    return [*notes, *_product_and_team(teller, run), *_money(teller, run)]


def news(teller: Teller, run: Run) -> list[Note]:
    """Two headlines at most for the coming turn. Each but a quiet one reports something that will act on it."""
    now, before = run.company, run.until(max(len(run.turns) - 1, 0)).company
    strengths = {
        Trend.MARKET_UP: now.market_mood / 0.1,
        Trend.MARKET_DOWN: -now.market_mood / 0.1,
        Trend.GIANT: (now.giant - before.giant) / 0.05,
        Trend.DISCOUNTER: (now.discounter - before.discounter) / 0.05,
    }
    if run.scenario.is_open(Area.EQUITY, now.turn + 1):
        strengths |= {Trend.INVESTORS_UP: now.investor_mood / 0.13, Trend.INVESTORS_DOWN: -now.investor_mood / 0.13}
    trends = sorted((each for each in strengths if strengths[each] >= 1), key=lambda each: -strengths[each])[:2]
    meanings = {
        Trend.MARKET_UP: (Tone.GOOD, _("Customers are easier to win for now.")),
        Trend.MARKET_DOWN: (Tone.BAD, _("Customers are harder to win for now.")),
        Trend.INVESTORS_UP: (Tone.GOOD, _("Valuations are high.")),
        Trend.INVESTORS_DOWN: (Tone.BAD, _("Valuations are low.")),
        Trend.GIANT: (Tone.BAD, _("A weak product will lose more customers.")),
        Trend.DISCOUNTER: (Tone.BAD, _("A high price will lose more customers.")),
        Trend.QUIET: (Tone.PLAIN, ""),
    }
    notes = []
    for trend in trends or [Trend.QUIET]:
        if texts := [each.text for each in run.scenario.headlines if each.trend is trend]:
            text = texts[(int(stream(run.seed, "news").random() * 100) + now.turn) % len(texts)]
            notes.append(Note(meanings[trend][0], f"{teller.say(text)} {meanings[trend][1]}".strip()))
    return notes


def _dilemma(teller: Teller, run: Run) -> Iterator[Note]:
    turn = run.turns[-1]
    if turn.served:
        choice = run.scenario.dilemma_by_key[turn.served.key].choices[turn.plan.choice]
        if text := (choice.twist_outcome if turn.quarter.twisted else choice.outcome):
            yield Note(Tone.PLAIN, teller.say(text), Area.DILEMMA)


def _research(teller: Teller, run: Run, signals: Collection[Signal]) -> Iterator[Note]:
    """The studied segment whose estimates moved most."""
    found = run.turns[-1].findings
    studied = {each.segment for each in found if each.signal is not Signal.SALES and each.signal in signals}
    old, new = (each.position(signals=signals).knowledge for each in (run.until(len(run.turns) - 1), run))
    if not studied:
        return
    place = max(studied, key=lambda each: abs(new.mean - old.mean)[:, each].max())
    (size_was, price_was), (size, price) = (estimates(run.scenario, each, place) for each in (old, new))
    values = {
        "segment": teller.lever("segment", place),
        "size": f"{float(f'{size.likely:.2g}'):,.0f}",
        "size_was": f"{float(f'{size_was.likely:.2g}'):,.0f}",
        "price": teller.about(price.likely),
        "price_was": teller.about(price_was.likely),
    }
    change = size.likely * price.likely / (size_was.likely * price_was.likely)
    text = _("%(segment)s: you now think there are about %(size)s (before: %(size_was)s), half of whom would pay "
             "%(price)s for a middling product (before: %(price_was)s).")  # fmt: skip
    if abs(new.mean - old.mean)[:, place].max() > 0.2:
        yield Note(
            Tone.GOOD if change > 1.1 else Tone.BAD if change < 0.9 else Tone.PLAIN, text % values, Area.RESEARCH
        )
    else:
        yield Note(Tone.PLAIN, _("Your research mostly confirmed what you thought."), Area.RESEARCH)


def _customers(teller: Teller, run: Run, signals: Collection[Signal]) -> Iterator[Note]:
    plan, quarter, company = run.turns[-1].plan, run.turns[-1].quarter, run.company
    segment = run.scenario.segments[plan.segment]
    if quarter.left_behind > 0 and plan.segment != run.until(len(run.turns) - 1).company.segment:
        text = _("The pivot left %s customers and a quarter of the product behind.") % f"{quarter.left_behind:,.0f}"
        yield Note(Tone.BAD, text, Area.MARKET)
    sources = [
        (quarter.from_marketing, _("marketing") if plan.marketing else _("publicity")),
        (quarter.from_selling, _("your own selling")),
        (quarter.from_referrals, _("word of mouth")),
        (quarter.from_partner, _("your partner")),
    ]
    split = comma_list(f"{name} {share:.0%}" for share, name in sorted(sources, reverse=True) if share >= 0.005)
    counts = {"new": f"{quarter.new:,.0f}", "lost": f"{quarter.lost:,.0f}", "split": split}
    text = _("Customers won: %(new)s (%(split)s). Lost: %(lost)s.")
    text = text if quarter.new else _("Customers won: none. Lost: %(lost)s.")
    yield Note(Tone.GOOD if quarter.new > quarter.lost else Tone.BAD, text % counts, Area.MARKETING)

    going = estimates(run.scenario, run.position(signals=signals).knowledge, plan.segment)[1].likely * allure(company)
    accepting, suited = willing(plan.price / going), fit(company.quality / AGEING, segment.standard)
    values = {
        "price": teller.price(plan.price),
        "put_off": round(10 * (1 - accepting)),
        "unsuited": round(10 * (1 - suited)),
    }
    if price_shock(run.scenario, run.until(len(run.turns) - 1).company, plan) > 1.05:
        yield Note(
            Tone.BAD, _("The sudden rise to %(price)s put people off. They will get used to it.") % values, Area.PRICE
        )
    if accepting < 0.5:
        text = _("At %(price)s, about %(put_off)d in 10 seem to find you too dear for the product as it is.")
        yield Note(Tone.BAD, text % values, Area.PRICE)
    elif accepting > 0.88:
        yield Note(Tone.PLAIN, _("Hardly anybody blinks at %(price)s. Many would have paid more.") % values, Area.PRICE)
    if suited < 0.6:
        text = _("About %(unsuited)d in 10 who look say that the product is not good enough for them yet.")
        yield Note(Tone.BAD, text % values, Area.BUILD)
    giant, discounter = threats(company, accepting)
    if max(giant, discounter) > (0.2 if company.turn % 3 == 0 else 0.45):  # a lasting threat is not news every turn
        text = _("%s is taking customers who want a better product.") % teller.name("giant")
        other = _("%s is taking customers who want a lower price.") % teller.name("discounter")
        yield Note(Tone.BAD, text if giant > discounter else other, Area.MARKET)
    if quarter.missed > 0.03 * quarter.sold:
        text = _("You ran out of stock and turned away %s orders, which hurts your name.") % f"{quarter.missed:,.0f}"
        yield Note(Tone.BAD, text, Area.STOCK)
    elif company.stock > max(0.6 * quarter.sold, 10):
        values = {"value": teller.money(company.inventory), "lost": teller.money(quarter.write_off)}
        yield Note(
            Tone.BAD,
            _("%(value)s of your cash sits in unsold stock, and %(lost)s was written off.") % values,
            Area.STOCK,
        )


def _product_and_team(teller: Teller, run: Run) -> Iterator[Note]:
    turn, before, company = run.turns[-1], run.until(len(run.turns) - 1).company, run.company
    coming = company.quality + company.pipeline * (1 - company.quality)
    if run.scenario.is_open(Area.BUILD, company.turn) and abs(coming - company.quality) >= 0.08 and not run.over:
        text = _("This quarter's building ships next quarter, lifting quality to %d.") % round(100 * coming)
        yield Note(Tone.PLAIN, text, Area.BUILD)
    if company.workload > 1.1:
        text = _("Support had %s of the work that it can handle, so customers left sooner and morale suffered.")
        yield Note(Tone.BAD, text % f"{company.workload:.0%}", Area.TEAM)
    if turn.quarter.resigned:
        yield Note(Tone.BAD, _("Morale is so low that somebody resigned."), Area.TEAM)
    elif company.morale < before.morale - 0.04 and turn.plan.pace > 1.05:
        yield Note(Tone.BAD, _("The pace got more done, and it is wearing the team down."), Area.TEAM)
    elif turn.plan.builders < before.builders or turn.plan.sellers < before.sellers:
        yield Note(Tone.BAD, _("Letting people go cost severance pay and shook those who stayed."), Area.TEAM)
    if company.staff and not any(each.company.staff for each in run.turns[:-1]) and company.staff > before.staff:
        yield Note(Tone.PLAIN, _("New staff worked at half strength while they learnt the job."), Area.TEAM)
    if company.partner != before.partner and company.partner >= 0:
        text = _("You signed with %s. The deal starts next quarter.") % teller.lever("partner", company.partner)
        yield Note(Tone.PLAIN, text, Area.PARTNERS)


def earned(quarter: Quarter) -> bool:
    """A profit that does not rest on a windfall."""
    return quarter.profit + min(quarter.one_off, 0) > 0


def _money(teller: Teller, run: Run) -> Iterator[Note]:
    quarter, before, company = run.turns[-1].quarter, run.until(len(run.turns) - 1).company, run.company
    if quarter.mishap:
        mishaps = [
            _("A pipe burst over the weekend. The repairs cost %s."),
            _("The tax office found a mistake in last year's return, and wanted %s."),
            _("Somebody broke in and took the computers. Replacing them cost %s."),
            _("An old contract had a clause that nobody had read. Settling it cost %s."),
            _("The van would not start, and never will. Another cost %s."),
        ]
        earlier = sum(turn.quarter.mishap > 0 for turn in run.turns)
        text = mishaps[(int(stream(run.seed, "mishaps").random() * 100) + earlier) % len(mishaps)]
        yield Note(Tone.BAD, text % teller.money(quarter.mishap), Area.CASH)
    if quarter.raised:
        values = {
            "money": teller.money(quarter.raised),
            "was": f"{before.founder:.1%}",
            "now": f"{company.founder:.1%}",
        }
        yield Note(
            Tone.PLAIN, _("You raised %(money)s, and your share went from %(was)s to %(now)s.") % values, Area.EQUITY
        )
    if quarter.profit > 0 and company.burn > 0:
        text = _("You made a profit of %s, yet trading drained cash: it went into unpaid bills, stock or the loan.")
        yield Note(Tone.PLAIN, text % teller.money(quarter.profit), Area.CASH)
    elif earned(quarter) and not any(earned(turn.quarter) for turn in run.turns[:-1]):
        yield Note(Tone.GOOD, _("Your first profit: %s.") % teller.money(quarter.profit), Area.CASH)
    months = runway(company)
    if run.bankrupt:
        yield Note(Tone.BAD, _("The bills came to %s more than you had.") % teller.money(-company.cash), Area.CASH)
    elif quarter.rescue:
        values = {"name": teller.name("banker"), "short": teller.money(quarter.rescue)}
        text = _("You were %(short)s short. %(name)s covered it, for a fee, and will never do so again.")
        yield Note(Tone.BAD, text % values, Area.CASH)
    elif months is not None and months < SHORT_RUNWAY and not run.over:
        text = _("At this quarter's rate of spending, the cash lasts %s months.") % f"{months:.1f}"
        yield Note(Tone.BAD, text, Area.CASH)
