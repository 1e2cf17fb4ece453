import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
        ("learning", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("class_name", models.CharField(blank=True, max_length=120)),
                ("time_zone", models.CharField(max_length=64)),
                ("name", models.CharField(max_length=255)),
                ("digest", models.CharField(blank=True, max_length=64)),
                ("uploaded", models.DateTimeField()),
                ("header", models.JSONField(default=list)),
                ("recognised", models.JSONField(default=dict)),
                ("columns", models.JSONField(default=dict)),
                ("day_first", models.BooleanField(null=True)),
                ("ambiguous_dates", models.BooleanField(default=False)),
                ("is_quiz", models.BooleanField(default=False)),
                ("quiz", models.CharField(blank=True, max_length=80)),
                ("titles", models.JSONField(default=dict)),
                ("unattended", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("reading", "Reading the file"),
                            ("unclear", "Needs your help"),
                            ("preview", "Ready to import"),
                            ("queued", "Waiting for its turn"),
                            ("writing", "Saving the answers"),
                            ("warming", "Working out mastery"),
                            ("clearing", "Stopping"),
                            ("done", "Imported"),
                            ("failed", "Not imported"),
                            ("cancelled", "Cancelled"),
                            ("undoing", "Deleting the answers"),
                            ("undone", "Undone"),
                        ],
                        default="reading",
                        max_length=10,
                    ),
                ),
                ("run", models.UUIDField(null=True)),
                ("runs", models.PositiveSmallIntegerField(default=0)),
                ("progress", models.FloatField(default=0)),
                ("summary", models.JSONField(null=True)),
                ("error", models.TextField(blank=True)),
                (
                    "batch",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="learning.batch"
                    ),
                ),
                (
                    "klass",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uploads",
                        to="classes.class",
                    ),
                ),
                (
                    "teacher",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-uploaded"],
            },
        ),
        migrations.CreateModel(
            name="Alias",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=400)),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.enrolment"
                    ),
                ),
                (
                    "klass",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classes.class",
                    ),
                ),
                (
                    "upload",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="aliases", to="imports.upload"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="upload",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ["writing", "clearing", "undoing"])),
                fields=("klass",),
                name="one_import_at_a_time",
            ),
        ),
        migrations.AddConstraint(
            model_name="alias",
            constraint=models.UniqueConstraint(fields=("klass", "name"), name="one_student_per_id"),
        ),
    ]
