import datetime

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import pathloom.web.assessments.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
        ("courses", "0001_initial"),
        ("learning", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Assessment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=120, verbose_name="title")),
                ("instructions", models.TextField(blank=True, max_length=20000, verbose_name="instructions")),
                ("opens", models.DateTimeField(verbose_name="opens")),
                ("due", models.DateTimeField(verbose_name="due")),
                ("everyone", models.BooleanField(default=True)),
                ("weight", models.FloatField(default=1, verbose_name="weight")),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="assessments", to="classes.class"
                    ),
                ),
                ("sections", models.ManyToManyField(blank=True, related_name="+", to="classes.section")),
            ],
            options={
                "ordering": ["due", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Criterion",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=200)),
                ("points", models.FloatField()),
                ("levels", models.JSONField(default=list)),
                ("concepts", models.JSONField(default=list)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="TimedTest",
            fields=[
                (
                    "assessment_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="assessments.assessment",
                    ),
                ),
                ("tasks", models.JSONField()),
                ("left_out", models.JSONField(default=list)),
                ("minutes", models.PositiveIntegerField(verbose_name="minutes")),
                (
                    "hold_results",
                    models.BooleanField(default=False, verbose_name="hold the results until I release them"),
                ),
                ("released", models.DateTimeField(null=True)),
            ],
            bases=("assessments.assessment",),
        ),
        migrations.CreateModel(
            name="Work",
            fields=[
                (
                    "assessment_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="assessments.assessment",
                    ),
                ),
                (
                    "takes",
                    models.CharField(
                        choices=[
                            ("either", "Text, a file, or both"),
                            ("text", "Text"),
                            ("file", "A file"),
                            ("nothing", "Nothing here: it is on paper or presented in class"),
                        ],
                        default="either",
                        max_length=10,
                        verbose_name="students hand in",
                    ),
                ),
                ("takes_late", models.BooleanField(default=True, verbose_name="accept late work, and flag it")),
            ],
            bases=("assessments.assessment",),
        ),
        migrations.CreateModel(
            name="Extension",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("minutes", models.PositiveIntegerField(default=0)),
                ("until", models.DateTimeField(null=True)),
                (
                    "assessment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="extensions",
                        to="assessments.assessment",
                    ),
                ),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="extensions", to="classes.enrolment"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("revision", models.PositiveIntegerField(default=0)),
                ("started", models.DateTimeField()),
                ("resumed", models.DateTimeField()),
                ("ends", models.DateTimeField()),
                ("spent", models.DurationField(default=datetime.timedelta)),
                ("handed_in", models.DateTimeField(null=True)),
                ("reopened", models.BooleanField(default=False)),
                (
                    "batch",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="learning.batch"
                    ),
                ),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sittings", to="classes.enrolment"
                    ),
                ),
                (
                    "test",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="sittings",
                        to="assessments.timedtest",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("place", models.PositiveSmallIntegerField()),
                ("task", models.CharField(max_length=100)),
                ("seed", models.PositiveIntegerField()),
                ("response", models.JSONField(null=True)),
                ("stamp", models.BigIntegerField(default=0)),
                (
                    "version",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="courses.version",
                    ),
                ),
                (
                    "sitting",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="assessments.sitting",
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
            },
        ),
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("revision", models.PositiveIntegerField(default=0)),
                ("text", models.TextField(blank=True)),
                ("file", models.FileField(blank=True, upload_to=pathloom.web.assessments.models.stored_name)),
                ("file_name", models.CharField(blank=True, max_length=255)),
                ("file_digest", models.CharField(blank=True, max_length=64)),
                ("submitted", models.DateTimeField(null=True)),
                ("comment", models.TextField(blank=True)),
                ("marked", models.DateTimeField(null=True)),
                ("returned", models.DateTimeField(null=True)),
                (
                    "batch",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="learning.batch"
                    ),
                ),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="submissions", to="classes.enrolment"
                    ),
                ),
                (
                    "marker",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "work",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="submissions", to="assessments.work"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Mark",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("points", models.FloatField()),
                (
                    "criterion",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="marks", to="assessments.criterion"
                    ),
                ),
                (
                    "submission",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="marks", to="assessments.submission"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="criterion",
            name="work",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="criteria", to="assessments.work"
            ),
        ),
        migrations.AddConstraint(
            model_name="assessment",
            constraint=models.UniqueConstraint(fields=("klass", "title"), name="one_assessment_per_title"),
        ),
        migrations.AddConstraint(
            model_name="extension",
            constraint=models.UniqueConstraint(fields=("assessment", "enrolment"), name="one_extension_each"),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.UniqueConstraint(fields=("sitting", "place"), name="one_answer_per_place"),
        ),
        migrations.AddConstraint(
            model_name="mark",
            constraint=models.UniqueConstraint(fields=("submission", "criterion"), name="one_mark_per_criterion"),
        ),
        migrations.AddIndex(
            model_name="sitting",
            index=models.Index(condition=models.Q(("handed_in", None)), fields=["ends"], name="running_sittings"),
        ),
        migrations.AddConstraint(
            model_name="sitting",
            constraint=models.UniqueConstraint(fields=("test", "enrolment"), name="one_sitting_each"),
        ),
        migrations.AddConstraint(
            model_name="submission",
            constraint=models.UniqueConstraint(fields=("work", "enrolment"), name="one_submission_each"),
        ),
    ]
