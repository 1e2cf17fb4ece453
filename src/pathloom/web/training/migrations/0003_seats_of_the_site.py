import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0002_class_varied"),
        ("courses", "0001_initial"),
        ("training", "0002_models_in_storage"),
    ]

    operations = [
        migrations.AlterField(
            model_name="change",
            name="cause",
            field=models.CharField(
                choices=[
                    ("won", "Won"),
                    ("pinned", "Pinned"),
                    ("rolled-back", "Rolled Back"),
                    ("unpinned", "Unpinned"),
                    ("damaged", "Damaged"),
                    ("removed", "Removed"),
                    ("withdrawn", "Withdrawn"),
                    ("unsuited", "Unsuited"),
                    ("outdated", "Outdated"),
                ],
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="edition",
            name="retired",
            field=models.CharField(
                blank=True,
                choices=[
                    ("won", "Won"),
                    ("pinned", "Pinned"),
                    ("rolled-back", "Rolled Back"),
                    ("unpinned", "Unpinned"),
                    ("damaged", "Damaged"),
                    ("removed", "Removed"),
                    ("withdrawn", "Withdrawn"),
                    ("unsuited", "Unsuited"),
                    ("outdated", "Outdated"),
                ],
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="pin",
            name="klass",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="pins", to="classes.class"
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="course",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="courses.course"
            ),
        ),
        migrations.AddConstraint(
            model_name="pin",
            constraint=models.UniqueConstraint(
                condition=models.Q(("klass", None)), fields=("seat",), name="one_site_pin_per_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("course", None)), fields=("job",), name="one_site_seat_per_job"
            ),
        ),
    ]
