from django.urls import path

from pathloom.web.evidence.views import documents

app_name = "evidence"
urlpatterns = [
    path("classes/<int:class_id>/evaluate/documents/<int:document_id>/", documents.document, name="document"),
]
