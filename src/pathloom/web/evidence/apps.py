from typing import Any

from django.apps import AppConfig

from pathloom.web.ui.api import register_slot


class EvidenceConfig(AppConfig):
    name = "pathloom.web.evidence"

    def ready(self) -> None:
        from pathloom.web.evidence.answers import SURVEY
        from pathloom.web.evidence.documents import discard_documents, register_origin
        from pathloom.web.evidence.growth import ask_for_mastery, her_growth
        from pathloom.web.evidence.traits import follow_consent, measured_traits, share_wave
        from pathloom.web.evidence.uploads import IMPORT, sweep_uploads
        from pathloom.web.evidence.views.results import results_card
        from pathloom.web.evidence.views.uploads import uploads_card
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.surveys.api import Wave, consent_changed, receipt_withdrawn, wave_closed
        from pathloom.web.training.api import register_traits

        def follow_receipt(wave: Wave, **_signal: Any) -> None:
            discard_documents(wave.survey.klass, SURVEY.key, wave.survey_id)

        register_origin(SURVEY)
        register_origin(IMPORT)
        register_traits(measured_traits)
        register_sweep(sweep_uploads)
        register_slot("survey-results", results_card)
        register_slot("evaluation", uploads_card, order=90)
        register_slot("her-surveys", her_growth)
        wave_closed.connect(share_wave)
        wave_closed.connect(ask_for_mastery)
        consent_changed.connect(follow_consent)
        receipt_withdrawn.connect(follow_receipt, weak=False)
