import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import pathloom.web.experiments.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("assessments", "0001_initial"),
        ("classes", "0001_initial"),
        ("surveys", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Arm",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60)),
                ("conditions", models.JSONField(default=dict)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Experiment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=120, verbose_name="title")),
                ("hypothesis", models.TextField(blank=True, max_length=2000, verbose_name="what you expect")),
                ("by_section", models.BooleanField(default=False)),
                (
                    "within_sections",
                    models.BooleanField(default=True, verbose_name="balance the arms within each section"),
                ),
                (
                    "prior",
                    models.CharField(
                        blank=True,
                        choices=[("", "Nothing else"), ("mastery", "Mastery so far"), ("pre_test", "The pre-test")],
                        max_length=10,
                        verbose_name="also balance them on",
                    ),
                ),
                ("effect", models.FloatField(default=0.25)),
                ("power", models.FloatField(default=0.8)),
                ("correlation", models.FloatField(default=0)),
                ("attrition", models.FloatField(default=0)),
                ("icc", models.FloatField(default=0.05)),
                ("seed", models.PositiveIntegerField(null=True)),
                ("started", models.DateTimeField(null=True)),
                ("ended", models.DateTimeField(null=True)),
                ("salt", models.CharField(default=pathloom.web.experiments.models.new_salt, max_length=32)),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="experiments", to="classes.class"
                    ),
                ),
                (
                    "pre_test",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="assessments.timedtest",
                    ),
                ),
                (
                    "started_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("unit", models.CharField(max_length=30)),
                ("stratum", models.CharField(blank=True, max_length=200)),
                ("section", models.CharField(blank=True, max_length=150)),
                ("late", models.BooleanField(default=False)),
                ("since", models.DateTimeField()),
                (
                    "arm",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="assignments", to="experiments.arm"
                    ),
                ),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.enrolment"
                    ),
                ),
                (
                    "experiment",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignments",
                        to="experiments.experiment",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="arm",
            name="experiment",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="arms", to="experiments.experiment"
            ),
        ),
        migrations.CreateModel(
            name="Outcome",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "measure",
                    models.CharField(
                        choices=[("test", "Test"), ("scale", "Scale"), ("time", "Time"), ("success", "Success")],
                        max_length=10,
                    ),
                ),
                ("title", models.CharField(max_length=400)),
                ("scale", models.CharField(blank=True, max_length=100)),
                ("released", models.JSONField(default=dict)),
                (
                    "experiment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="outcomes",
                        to="experiments.experiment",
                    ),
                ),
                (
                    "test",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="assessments.timedtest",
                    ),
                ),
                (
                    "wave",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="surveys.wave"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddConstraint(
            model_name="experiment",
            constraint=models.UniqueConstraint(fields=("klass", "title"), name="one_experiment_per_title"),
        ),
        migrations.AddConstraint(
            model_name="assignment",
            constraint=models.UniqueConstraint(fields=("experiment", "enrolment"), name="one_arm_each"),
        ),
    ]
