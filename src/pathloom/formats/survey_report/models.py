"""The sections on ANCOVA, moderation and mediation."""

from collections.abc import Iterator

from pathloom.engine.inference.anova import Ancova
from pathloom.engine.inference.estimates import Estimate
from pathloom.engine.inference.mediation import Indirect, Mediation
from pathloom.engine.inference.regression import Moderation
from pathloom.engine.surveys.results import Adjusted, Analysis, Gap, Mediated, Moderated
from pathloom.formats.reports.apa import bounded, interval, number, p_clause, p_value, say
from pathloom.formats.reports.document import Block, Figure, Heading, Paragraph, Paths, Route, Table
from pathloom.formats.survey_report import notes
from pathloom.formats.survey_report.answers import summary_cells
from pathloom.formats.survey_report.differences import contrast_table
from pathloom.formats.survey_report.notes import f_cells, f_clause, gaps, heads, is_significant, note, title_of
from pathloom.translation import comma_list
from pathloom.translation import gettext as _


def models_section(analysis: Analysis) -> Iterator[Block]:
    if analysis.ancovas:
        yield Heading(_("Groups after allowing for the pre-test"))
    for adjusted in analysis.ancovas:
        yield from gaps((_("ANCOVA of %(outcome)s") % _names(analysis, adjusted), adjusted.test))
        if not isinstance(adjusted.test, Gap):
            yield from _ancova(analysis, adjusted, adjusted.test)
    if analysis.moderations:
        yield Heading(_("Moderation"))
    for moderated in analysis.moderations:
        yield from gaps((_("Moderation by %(moderator)s") % _names(analysis, moderated), moderated.test))
        if not isinstance(moderated.test, Gap):
            yield from _moderation(analysis, moderated, moderated.test)
    if analysis.mediations:
        yield Heading(_("Mediation"))
        yield Paragraph(
            _(
                "Mediation splits the link between two measures into a part that runs through others (indirect) and "
                "the rest (direct). The order of the arrows is assumed, not tested: with answers given at one time, "
                "the reverse order or a common cause could give the same figures."
            )
        )
    for mediated in analysis.mediations:
        yield from gaps((_("Mediation from %(predictor)s to %(outcome)s") % _names(analysis, mediated), mediated.test))
        if not isinstance(mediated.test, Gap):
            yield from _mediation(analysis, mediated, mediated.test)


def model_verdicts(analysis: Analysis) -> Iterator[str]:
    models: list[Adjusted | Moderated | Mediated] = [*analysis.ancovas, *analysis.moderations, *analysis.mediations]
    unclear: dict[str, list[str]] = {}
    for each in models:
        if isinstance(each.test, Gap):
            continue
        if isinstance(each, Adjusted) and not is_significant(each.p_holm):
            names = _names(analysis, each)
            unclear.setdefault(names["group"], []).append(names["outcome"])
        else:
            yield _verdict(analysis, each)
    for group, outcomes in unclear.items():
        message = _("No clear difference by %(group)s after allowing for the pre-test: %(outcomes)s.")
        yield message % {"group": group, "outcomes": comma_list(outcomes)}


def _names(analysis: Analysis, model: Adjusted | Moderated | Mediated) -> dict[str, str]:
    return {role: title_of(analysis, name) for role, name in vars(model.asked).items() if isinstance(name, str)}


def _verdict(analysis: Analysis, model: Adjusted | Moderated | Mediated) -> str:
    names = _names(analysis, model)
    if isinstance(model, Mediated):
        assert not isinstance(model.test, Gap)
        clear = [" → ".join(each.through) for each in model.test.indirect if _excludes_zero(each)]
        if clear:
            message = _(
                "%(predictor)s is linked to %(outcome)s indirectly, through %(routes)s. This is not proof of cause."
            )
        else:
            message = _("No single indirect link from %(predictor)s to %(outcome)s is clear in these answers.")
        return message % {**names, "routes": _(" and through ").join(clear)}
    clear_effect = is_significant(model.p_holm)
    if isinstance(model, Adjusted) and clear_effect:
        message = _("Among people with the same %(pretest)s, %(outcome)s differs by %(group)s (%(p)s).")
    elif isinstance(model, Adjusted):
        message = _("Among people with the same %(pretest)s, %(outcome)s does not clearly differ by %(group)s (%(p)s).")
    elif clear_effect:
        message = _("The link between %(predictor)s and %(outcome)s depends on %(moderator)s (%(p)s).")
    else:
        message = _("The link between %(predictor)s and %(outcome)s does not clearly depend on %(moderator)s (%(p)s).")
    return message % {**names, "p": _("Holm %(p)s") % {"p": p_clause(model.p_holm)}}


def _excludes_zero(effect: Indirect) -> bool:
    return effect.ci[0] > 0 or effect.ci[1] < 0


def _coefficient(b: Estimate) -> tuple[str, ...]:
    return number(b.estimate), number(b.se), interval(*b.ci), number(b.t), p_value(b.p)


def _ancova(analysis: Analysis, model: Adjusted, test: Ancova) -> Iterator[Block]:
    names = _names(analysis, model)

    def remark(*more: str) -> str:
        measures = model.asked.outcome, model.asked.pretest
        return note(
            analysis, [test.n], notes.by_score(analysis), measures, *more, notes.hiding_note(analysis, model.withheld)
        )

    yield Paragraph(_verdict(analysis, model))
    rows = (
        *(
            (name, number(each.ss), *f_cells(each.test), notes.share_cell(each.eta_squared))
            for name, each in ((names["group"], test.effect), (names["pretest"], test.covariate_effect))
        ),
        (_("Error"), number(test.residual_ss), "", f"{test.effect.test.df[1]:.0f}", "", ""),
    )
    slopes = _("Test of equal slopes: %(test)s.") % {"test": f_clause(test.equal_slopes)} if test.equal_slopes else ""
    key = _("Each source is tested after the other (type III sums of squares).")
    holm = notes.holm_note(sum(each.p_holm is not None for each in analysis.ancovas))
    header = heads(_("Source | *SS* | *F* | *df* | *p* | Partial η² [95% CI]"))
    yield Table(_("ANCOVA of %(outcome)s by %(group)s") % names, header, rows, remark(key, slopes, holm))
    if test.equal_slopes and is_significant(test.equal_slopes.p):
        caution = _("The pre-test matters more in some groups than in others, so one adjusted difference may mislead.")
        yield Paragraph(caution, warning=True)
    yield from (Paragraph(line, warning=True) for line in test.notes)
    means = tuple(
        (name, *summary_cells(raw)[:3], *map(number, (each.estimate, each.se)), interval(*each.ci))
        for name, raw in test.groups.items()
        for each in [test.adjusted_means[name]]
    )
    key = _("Adjusted to a pre-test of %(mean)s.") % {"mean": number(test.covariate_mean)}
    header = heads(_("Group | *n* | *M* | *SD* | Adjusted *M* | *SE* | 95% CI"))
    yield Table(_("Adjusted Means of %(outcome)s") % names, header, means, remark(key))
    title = _("Differences Between Adjusted Means of %(outcome)s") % names
    yield contrast_table(title, [(names["group"], test.contrasts)], remark())


def _moderation(analysis: Analysis, model: Moderated, test: Moderation) -> Iterator[Block]:
    names = _names(analysis, model)
    hiding = notes.hiding_note(analysis, model.withheld)
    measures = list(vars(model.asked).values())
    yield Paragraph(_verdict(analysis, model))
    rows = (
        (_("Intercept"), *_coefficient(test.model.intercept), ""),
        *((each.name, *_coefficient(each.b), number(each.beta)) for each in test.model.coefficients),
    )
    key = say(
        _("Numeric predictors are centered. *R*² = %(r2)s, %(model)s. The interaction adds %(change)s, %(test)s."),
        r2=bounded(test.model.r_squared),
        model=f_clause(test.model.test),
        change=bounded(test.r_squared_change, 3),
        test=f_clause(test.interaction),
    )
    holm = notes.holm_note(sum(each.p_holm is not None for each in analysis.moderations))
    title = _("Regression of %(outcome)s on %(predictor)s, Moderated by %(moderator)s") % names
    header = heads(_("Term | *B* | *SE* | 95% CI | *t* | *p* | β"))
    yield Table(title, header, rows, note(analysis, [test.n], notes.by_score(analysis), measures, key, holm, hiding))
    slopes = tuple(
        (each.term, each.at if isinstance(each.at, str) else number(each.at), *_coefficient(each.slope))
        for each in test.slopes
    )
    turns = _("The slope's significance changes where %(moderator)s is %(values)s (Johnson-Neyman).")
    turns = turns % {**names, "values": "; ".join(map(number, test.boundaries))} if test.boundaries else ""
    header = (_("Predictor"), names["moderator"], *heads(_("Slope | *SE* | 95% CI | *t* | *p*")))
    remark = note(analysis, [test.n], notes.by_score(analysis), measures, turns, hiding)
    yield Table(_("Slopes of %(outcome)s at Each Level of %(moderator)s") % names, header, slopes, remark, stubs=2)


def _mediation(analysis: Analysis, model: Mediated, test: Mediation) -> Iterator[Block]:
    names, asked = _names(analysis, model), model.asked

    def remark(key: str) -> str:
        measures = asked.predictor, *asked.mediators, asked.outcome
        return note(
            analysis, [test.n], notes.by_score(analysis), measures, key, notes.hiding_note(analysis, model.withheld)
        )

    def starred(b: Estimate) -> str:
        return number(b.estimate) + "*" * sum(b.p < level for level in (0.05, 0.01, 0.001))

    yield Paragraph(_verdict(analysis, model))
    arrows = {(path.source, path.target): path.b for path in test.paths}
    routes = tuple(
        Route(name, starred(arrows[test.predictor, name]), starred(arrows[name, test.outcome]))
        for name in (title_of(analysis, mediator) for mediator in asked.mediators)
    )
    key = _("Unstandardized coefficients; the total effect is in parentheses.")
    key += (" " + _("The paths between mediators are in the next table.")) * test.serial
    key += "".join(f" {'*' * stars}{say('*p*')} < {level}." for stars, level in enumerate((".05", ".01", ".001"), 1))
    chart = Paths(test.predictor, test.outcome, routes, f"{starred(test.direct)} ({starred(test.total)})")
    yield Figure(_("Paths From %(predictor)s to %(outcome)s") % names, chart, remark(key))
    rows = (
        *((f"{path.source} → {path.target}", *_coefficient(path.b), number(path.beta)) for path in test.paths),
        (_("Total effect"), *_coefficient(test.total), ""),
    )
    explained = "; ".join(f"{name} {bounded(share)}" for name, share in test.r_squared.items())
    header = heads(_("Path | *B* | *SE* | 95% CI | *t* | *p* | β"))
    title = _("Path Coefficients From %(predictor)s to %(outcome)s") % names
    yield Table(title, header, rows, remark(say(_("*R*²: %(shares)s."), shares=explained)))
    effects = [(" → ".join(each.through), each) for each in test.indirect]
    effects += [(_("All together"), test.total_indirect)] * (len(effects) > 1)
    indirect = tuple(
        (name, number(each.estimate, 3), number(each.se, 3), interval(*each.ci, 3), number(each.standardised, 3))
        for name, each in effects
    )
    key = _(
        "Percentile intervals from %(resamples)s bootstrap samples, seed %(seed)d, not corrected for their number. "
        "An effect is clear where its interval leaves out zero."
    ) % {"resamples": f"{test.resamples:,}", "seed": test.seed}
    header = heads(_("Through | Effect | Bootstrap *SE* | 95% CI | Standardized"))
    yield Table(_("Indirect Effects of %(predictor)s on %(outcome)s") % names, header, indirect, remark(key))
