import shutil

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import migrations


def store_models(*_arguments: object) -> None:
    folder = settings.DATA_FOLDER / "models"
    for path in folder.glob("*"):
        with path.open("rb") as file:
            default_storage.save(f"models/{path.name}", file)
    shutil.rmtree(folder, ignore_errors=True)


class Migration(migrations.Migration):
    dependencies = [("training", "0001_initial")]

    operations = [migrations.RunPython(store_models)]
