import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("assessments", "0001_initial"),
        ("classes", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Rule",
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
                ("practice", models.PositiveSmallIntegerField(default=30, verbose_name="practice, in %")),
                ("tests", models.PositiveSmallIntegerField(default=40, verbose_name="tests, in %")),
                ("work", models.PositiveSmallIntegerField(default=30, verbose_name="marked work, in %")),
            ],
        ),
        migrations.CreateModel(
            name="GradedConcept",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=100)),
                ("unit", models.CharField(max_length=100)),
                ("counted", models.BooleanField(default=True)),
                ("withdrawn", models.BooleanField(default=False)),
                ("counts_from", models.DateTimeField(null=True)),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="graded_concepts", to="classes.class"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("klass", "key"), name="a_concept_is_graded_once")],
            },
        ),
        migrations.CreateModel(
            name="Override",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("item", models.CharField(max_length=20)),
                ("share", models.FloatField(null=True)),
                ("reason", models.CharField(max_length=500)),
                ("made", models.DateTimeField()),
                (
                    "assessment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="assessments.assessment",
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="overrides", to="classes.enrolment"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("enrolment", "item"), name="one_override_per_item")],
            },
        ),
    ]
