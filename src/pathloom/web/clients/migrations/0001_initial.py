import django.db.models.deletion
from django.db import migrations, models

import pathloom.web.quick_json


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Player",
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
                ("basis", models.CharField(max_length=100)),
                (
                    "learner",
                    models.JSONField(
                        decoder=pathloom.web.quick_json.QuickDecoder, encoder=pathloom.web.quick_json.QuickEncoder
                    ),
                ),
                ("answered", models.DateTimeField()),
                ("task", models.CharField(max_length=100)),
            ],
        ),
        migrations.CreateModel(
            name="Setup",
            fields=[
                (
                    "klass",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="classes.class",
                    ),
                ),
                ("players", models.BooleanField(default=False)),
                ("diffs", models.JSONField(default=dict)),
                ("heartbeat", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=200, unique=True)),
                ("result", models.JSONField()),
                ("reply", models.JSONField()),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.enrolment"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Refusal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("status", models.PositiveSmallIntegerField()),
                ("detail", models.TextField()),
                ("times", models.PositiveIntegerField(default=1)),
                ("latest", models.DateTimeField()),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.class"
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.enrolment"
                    ),
                ),
            ],
            options={
                "ordering": ["-latest", "-pk"],
            },
        ),
        migrations.CreateModel(
            name="Origin",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("address", models.CharField(max_length=300)),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.class"
                    ),
                ),
            ],
            options={
                "ordering": ["address"],
                "constraints": [models.UniqueConstraint(fields=("address", "klass"), name="an_origin_is_listed_once")],
            },
        ),
    ]
