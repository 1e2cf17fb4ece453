from django.urls import include, path

from pathloom.web.evidence.views import documents, results, uploads

app_name = "evidence"
in_class = [
    path("surveys/<int:survey_id>/results/", results.results, name="results"),
    path("surveys/<int:survey_id>/results/report/", results.report, name="report"),
    path("imports/", uploads.new_upload, name="new_upload"),
    path("imports/<int:upload_id>/", uploads.upload, name="upload"),
    path("imports/<int:upload_id>/report/", uploads.report, name="upload_report"),
    path("documents/<int:document_id>/", documents.document, name="document"),
]
urlpatterns = [path("classes/<int:class_id>/evaluate/", include(in_class))]
