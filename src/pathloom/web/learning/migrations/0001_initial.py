import uuid

import django.db.models.deletion
from django.db import migrations, models

import pathloom.web.quick_json


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
        ("courses", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Batch",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("visible", models.BooleanField(default=False)),
                ("held", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="LogRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("sequence", models.PositiveIntegerField()),
                ("key", models.CharField(max_length=200)),
                (
                    "kind",
                    models.CharField(
                        choices=[("answer", "Answer"), ("view", "View"), ("finish", "Finish")],
                        default="answer",
                        max_length=10,
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("practice", "Practice"),
                            ("test", "Test"),
                            ("work", "Marked work"),
                            ("import", "Imported"),
                            ("api", "API"),
                            ("game", "Game"),
                        ],
                        default="practice",
                        max_length=10,
                    ),
                ),
                ("context", models.CharField(blank=True, max_length=80)),
                ("occurred", models.DateTimeField()),
                ("arrived", models.DateTimeField()),
                ("task", models.TextField(blank=True)),
                ("concepts", models.JSONField()),
                ("variant", models.JSONField(null=True)),
                ("response", models.JSONField(null=True)),
                ("marked", models.FloatField(default=0)),
                ("level", models.PositiveSmallIntegerField(default=2)),
                ("attempts", models.PositiveIntegerField(default=1)),
                ("hints", models.PositiveIntegerField(default=0)),
                ("help", models.BooleanField(default=False)),
                ("follow_up", models.BooleanField(default=False)),
                ("reason", models.CharField(blank=True, max_length=20)),
                (
                    "batch",
                    models.ForeignKey(
                        db_index=False, null=True, on_delete=django.db.models.deletion.CASCADE, to="learning.batch"
                    ),
                ),
                (
                    "enrolment",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="classes.enrolment",
                    ),
                ),
                (
                    "klass",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="classes.class",
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="courses.version",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Fit",
            fields=[
                (
                    "klass",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="fit",
                        serialize=False,
                        to="classes.class",
                    ),
                ),
                ("edition", models.UUIDField()),
                ("basis", models.CharField(max_length=80)),
                ("answers", models.PositiveIntegerField()),
                ("fitted", models.DateTimeField()),
                ("tables", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Goal",
            fields=[
                (
                    "enrolment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="goal",
                        serialize=False,
                        to="classes.enrolment",
                    ),
                ),
                ("concept", models.CharField(max_length=100)),
            ],
        ),
        migrations.CreateModel(
            name="Correction",
            fields=[
                (
                    "row",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="correction",
                        serialize=False,
                        to="learning.logrow",
                    ),
                ),
                ("score", models.FloatField()),
                ("void", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("reason", models.CharField(blank=True, max_length=20)),
                ("focus", models.JSONField(default=list)),
                ("context", models.CharField(blank=True, max_length=80)),
                ("started", models.DateTimeField()),
                ("ended", models.DateTimeField(null=True)),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rounds", to="classes.enrolment"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Serving",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("task", models.CharField(max_length=100)),
                ("seed", models.PositiveIntegerField()),
                ("concept", models.CharField(max_length=100)),
                ("reason", models.CharField(max_length=20)),
                ("because", models.CharField(blank=True, max_length=100)),
                ("offer_review", models.BooleanField(default=False)),
                ("mastery_before", models.FloatField()),
                ("hints", models.PositiveSmallIntegerField(default=0)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("response", models.JSONField(null=True)),
                ("served", models.DateTimeField()),
                ("closed", models.DateTimeField(null=True)),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="servings", to="classes.enrolment"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="servings",
                        to="learning.round",
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="courses.version",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="State",
            fields=[
                (
                    "enrolment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="state",
                        serialize=False,
                        to="classes.enrolment",
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=0)),
                ("rewrites", models.PositiveIntegerField(default=0)),
                ("sequence", models.PositiveIntegerField(default=0)),
                ("stamp", models.CharField(blank=True, max_length=32)),
                ("answers", models.PositiveIntegerField(default=0)),
                ("last_answer", models.DateTimeField(null=True)),
                (
                    "beliefs",
                    models.JSONField(
                        decoder=pathloom.web.quick_json.QuickDecoder,
                        default=dict,
                        encoder=pathloom.web.quick_json.QuickEncoder,
                    ),
                ),
                (
                    "progress",
                    models.JSONField(
                        decoder=pathloom.web.quick_json.QuickDecoder,
                        default=dict,
                        encoder=pathloom.web.quick_json.QuickEncoder,
                    ),
                ),
                (
                    "history",
                    models.JSONField(
                        decoder=pathloom.web.quick_json.QuickDecoder,
                        default=dict,
                        encoder=pathloom.web.quick_json.QuickEncoder,
                    ),
                ),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="states", to="classes.class"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TaskReport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("task", models.CharField(max_length=100)),
                ("text", models.TextField()),
                ("created", models.DateTimeField()),
                ("resolved", models.DateTimeField(null=True)),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="task_reports", to="classes.enrolment"
                    ),
                ),
                (
                    "serving",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="report", to="learning.serving"
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="logrow",
            index=models.Index(fields=["klass", "task"], name="log_by_task"),
        ),
        migrations.AddIndex(
            model_name="logrow",
            index=models.Index(fields=["klass", "occurred"], name="log_by_time"),
        ),
        migrations.AddConstraint(
            model_name="logrow",
            constraint=models.UniqueConstraint(fields=("enrolment", "key"), name="a_deed_is_logged_once"),
        ),
        migrations.AddConstraint(
            model_name="logrow",
            constraint=models.UniqueConstraint(fields=("enrolment", "sequence"), name="one_row_per_sequence_number"),
        ),
    ]
