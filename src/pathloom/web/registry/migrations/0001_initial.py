import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Student",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.CharField(max_length=254, unique=True)),
                ("name", models.CharField(blank=True, max_length=200, verbose_name="name")),
                ("programme", models.CharField(blank=True, max_length=200, verbose_name="programme")),
                ("cohort", models.CharField(blank=True, max_length=200, verbose_name="cohort")),
                (
                    "status",
                    models.CharField(
                        choices=[("current", "Studying"), ("graduated", "Graduated"), ("withdrawn", "Left")],
                        default="current",
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                ("edited", models.JSONField(default=list)),
                (
                    "user",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="registration",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Edition",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token", models.UUIDField(default=uuid.uuid4)),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(max_length=40, unique=True)),
                ("title", models.CharField(max_length=200, verbose_name="title")),
                ("description", models.TextField(blank=True, max_length=5000, verbose_name="description")),
                ("subject", models.CharField(blank=True, max_length=200, verbose_name="subject")),
                ("credits", models.FloatField(default=0, verbose_name="credits")),
                ("level", models.PositiveSmallIntegerField(default=0, verbose_name="year of study")),
                ("prerequisites", models.JSONField(default=list)),
                ("excludes", models.JSONField(default=list)),
                ("terms", models.JSONField(default=list)),
                ("skills", models.JSONField(default=dict)),
                ("skills_checked", models.BooleanField(default=False)),
                ("offered", models.BooleanField(default=True, verbose_name="still offered")),
                ("edited", models.JSONField(default=list)),
            ],
            options={
                "ordering": ["code"],
            },
        ),
        migrations.CreateModel(
            name="Term",
            fields=[
                ("start", models.PositiveIntegerField(primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=200)),
                ("season", models.CharField(max_length=10)),
            ],
        ),
        migrations.CreateModel(
            name="Background",
            fields=[
                (
                    "student",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="registry.student",
                    ),
                ),
                ("gender", models.CharField(blank=True, max_length=200, verbose_name="gender")),
                ("birth_year", models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="year of birth")),
                ("origin", models.CharField(blank=True, max_length=200, verbose_name="origin")),
            ],
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=40)),
                ("name", models.CharField(max_length=200)),
                ("file", models.FileField(blank=True, upload_to="")),
                ("scale", models.CharField(blank=True, max_length=10)),
                ("pass_mark", models.FloatField(null=True)),
                ("made", models.DateTimeField()),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("preview", "Not imported yet"),
                            ("writing", "Importing"),
                            ("done", "Imported"),
                            ("failed", "Failed"),
                            ("undone", "Undone"),
                        ],
                        default="preview",
                        max_length=10,
                    ),
                ),
                ("report", models.JSONField(default=dict)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-made", "-pk"],
            },
        ),
        migrations.CreateModel(
            name="Record",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[("course", "Course"), ("activity", "Activity"), ("internship", "Internship")],
                        max_length=10,
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("corrected", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                ("title", models.CharField(blank=True, max_length=200, verbose_name="title")),
                ("score", models.FloatField(null=True)),
                ("mark", models.CharField(blank=True, max_length=40, verbose_name="as written")),
                ("code", models.CharField(blank=True, max_length=40)),
                ("term", models.PositiveIntegerField(null=True)),
                ("result", models.CharField(blank=True, max_length=10)),
                ("organisation", models.CharField(blank=True, max_length=200, verbose_name="organisation")),
                ("role", models.CharField(blank=True, max_length=200, verbose_name="role")),
                ("hours", models.FloatField(blank=True, null=True, verbose_name="hours")),
                ("when", models.CharField(blank=True, max_length=200, verbose_name="when")),
                ("comment", models.TextField(blank=True, max_length=5000, verbose_name="comment")),
                ("skills", models.JSONField(default=dict)),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="records", to="registry.student"
                    ),
                ),
                (
                    "added",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="registry.upload"
                    ),
                ),
                (
                    "replaced",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="registry.upload"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("since", models.DateTimeField()),
                (
                    "adviser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="advising",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="advised", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("adviser", "student"), name="one_assignment_per_pair")],
            },
        ),
        migrations.CreateModel(
            name="Query",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(blank=True, max_length=32)),
                ("about", models.CharField(max_length=300)),
                ("text", models.TextField()),
                ("asked", models.DateTimeField()),
                ("answer", models.TextField(blank=True)),
                ("answered", models.DateTimeField(null=True)),
                (
                    "answerer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="queries", to="registry.student"
                    ),
                ),
            ],
            options={
                "ordering": ["asked", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("answered", None)), fields=("student", "key"), name="one_open_query"
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="upload",
            constraint=models.UniqueConstraint(
                condition=models.Q(("stage", "writing")), fields=("stage",), name="one_table_at_a_time"
            ),
        ),
    ]
