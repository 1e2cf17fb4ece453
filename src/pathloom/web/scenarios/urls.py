from django.urls import include, path

from pathloom.web.scenarios.views import balance, dilemmas, editing, library, mapping, market

app_name = "scenarios"

_in_scenario = [
    path("", library.overview, name="scenario"),
    path("copy/", library.copy, name="copy"),
    path("delete/", library.delete, name="delete"),
    *(path(f"{page}/", editing.edit_page, {"page": page}, name=page) for page in editing.PAGES),
    path("convert/", editing.convert, name="convert"),
    path("market/", market.market, name="market"),
    path("new-segment/", market.edit_segment, name="new_segment"),
    path("segments/<str:key>/", market.edit_segment, name="segment"),
    path("segments/<str:key>/remove/", market.remove_segment, name="remove_segment"),
    path("new-partner/", market.edit_partner, name="new_partner"),
    path("partners/<str:key>/", market.edit_partner, name="partner"),
    path("partners/<str:key>/remove/", market.remove_partner, name="remove_partner"),
    path("dilemmas/", dilemmas.dilemma_list, name="dilemmas"),
    path("remove-dilemmas/", dilemmas.remove, name="remove_dilemmas"),
    path("borrow-dilemmas/", dilemmas.borrow, name="borrow_dilemmas"),
    path("new-dilemma/", dilemmas.edit, name="new_dilemma"),
    path("dilemmas/<str:key>/", dilemmas.dilemma, name="dilemma"),
    path("dilemmas/<str:key>/edit/", dilemmas.edit, name="edit_dilemma"),
    path("dilemmas/<str:key>/copy/", dilemmas.duplicate, name="copy_dilemma"),
    path("dilemmas/<str:key>/new-option/", dilemmas.edit_option, name="new_option"),
    path("dilemmas/<str:key>/options/<str:option>/", dilemmas.edit_option, name="option"),
    path("dilemmas/<str:key>/options/<str:option>/remove/", dilemmas.remove_option, name="remove_option"),
    path("balance/", balance.report, name="balance"),
    path("balance/measure/", balance.measure, name="measure"),
    path("balance/stage/", balance.stage, name="balance_stage"),
]
urlpatterns = [
    path("scenarios/", library.library, name="list"),
    path("scenarios/<slug:ref>/", include(_in_scenario)),
    path("classes/<int:class_id>/settings/game/", mapping.mapping, name="mapping"),
]
