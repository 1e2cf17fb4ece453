import django.db.models.deletion
from django.db import migrations, models

import pathloom.web.surveys.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Wave",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                ("opens", models.DateTimeField(null=True)),
                ("closes", models.DateTimeField(null=True)),
                ("closed", models.DateTimeField(null=True)),
                ("invited", models.PositiveIntegerField(default=0)),
                ("responded", models.PositiveIntegerField(default=0)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Consent",
            fields=[
                (
                    "enrolment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="classes.enrolment",
                    ),
                ),
                ("research", models.BooleanField(default=False)),
                ("predictions", models.BooleanField(default=False)),
                ("changed", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Survey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("template", models.CharField(blank=True, max_length=30)),
                (
                    "privacy",
                    models.CharField(
                        choices=[("pseudonymous", "Pseudonymous"), ("anonymous", "Anonymous"), ("named", "Named")],
                        max_length=12,
                    ),
                ),
                ("document", models.JSONField()),
                ("salt", models.CharField(default=pathloom.web.surveys.models.new_salt, max_length=32)),
                ("created", models.DateTimeField()),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="surveys", to="classes.class"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Box",
            fields=[
                (
                    "wave",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="surveys.wave",
                    ),
                ),
                ("answered", models.JSONField(default=list)),
                ("ballots", models.JSONField(default=list)),
            ],
        ),
        migrations.AddField(
            model_name="wave",
            name="survey",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="waves", to="surveys.survey"
            ),
        ),
        migrations.CreateModel(
            name="Response",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("answers", models.JSONField()),
                ("block", models.PositiveIntegerField(null=True)),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.enrolment"
                    ),
                ),
                (
                    "wave",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="responses", to="surveys.wave"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("wave", "enrolment"), name="one_response_per_wave")],
            },
        ),
        migrations.AddConstraint(
            model_name="wave",
            constraint=models.UniqueConstraint(fields=("survey", "name"), name="one_wave_per_name"),
        ),
    ]
