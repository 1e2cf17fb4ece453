import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Interests",
            fields=[
                (
                    "enrolment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="interests",
                        serialize=False,
                        to="classes.enrolment",
                    ),
                ),
                ("typed", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="Weighting",
            fields=[
                (
                    "klass",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="weighting",
                        serialize=False,
                        to="classes.class",
                    ),
                ),
                ("interest", models.PositiveSmallIntegerField()),
                ("need", models.PositiveSmallIntegerField()),
                ("readiness", models.PositiveSmallIntegerField()),
                ("fit", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Followed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("resource", models.CharField(max_length=100)),
                (
                    "place",
                    models.CharField(
                        choices=[
                            ("today", "Home page"),
                            ("library", "Library"),
                            ("all", "Full list"),
                            ("task", "After a wrong answer"),
                            ("game", "After a game"),
                        ],
                        max_length=10,
                    ),
                ),
                ("occurred", models.DateTimeField()),
                (
                    "enrolment",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classes.enrolment",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("enrolment", "resource"), name="followed_once")],
            },
        ),
    ]
