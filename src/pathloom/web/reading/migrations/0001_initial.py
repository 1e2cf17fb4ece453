import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
        ("courses", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Mark",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("resource", models.CharField(max_length=100)),
                ("bookmarked", models.BooleanField(default=False)),
                ("dismissed", models.BooleanField(default=False)),
                ("rating", models.PositiveSmallIntegerField(default=0)),
                ("reopened", models.BooleanField(default=False)),
                ("position", models.PositiveIntegerField(default=0)),
                ("changed", models.DateTimeField()),
                (
                    "enrolment",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="resource_marks",
                        to="classes.enrolment",
                    ),
                ),
                (
                    "klass",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="resource_marks",
                        to="classes.class",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["klass", "resource"], name="marks_by_resource")],
                "constraints": [
                    models.UniqueConstraint(fields=("enrolment", "resource"), name="one_mark_per_resource")
                ],
            },
        ),
        migrations.CreateModel(
            name="Survey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("edition", models.CharField(max_length=32)),
                ("language", models.CharField(max_length=20)),
                ("basis", models.CharField(max_length=32)),
                ("keywords", models.JSONField(null=True)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="courses.course"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("course", "edition", "language"), name="one_survey_each")
                ],
            },
        ),
    ]
