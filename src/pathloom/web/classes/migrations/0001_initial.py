import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import pathloom.web.classes.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("courses", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Class",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=120, verbose_name="name of the class")),
                ("time_zone", models.CharField(default="UTC", max_length=64, verbose_name="time zone")),
                ("starts", models.DateField(verbose_name="first day")),
                (
                    "join_code",
                    models.CharField(default=pathloom.web.classes.models.new_join_code, max_length=8, unique=True),
                ),
                ("joining", models.BooleanField(default=True, verbose_name="students can join with the code")),
                ("archived", models.BooleanField(default=False)),
                ("simulated", models.BooleanField(default=False)),
                ("weekly_goal", models.PositiveSmallIntegerField(default=25, verbose_name="weekly goal, in tasks")),
                ("placement", models.BooleanField(default=True, verbose_name="offer a placement check")),
                ("numbers", models.JSONField(default=dict)),
                ("messages", models.JSONField(default=dict)),
                ("unit_days", models.JSONField(default=dict)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="classes", to="courses.course"
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="courses.version"
                    ),
                ),
            ],
            options={
                "ordering": ["archived", "-starts", "name"],
            },
        ),
        migrations.CreateModel(
            name="Section",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=150, verbose_name="name")),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sections", to="classes.class"
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Enrolment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "role",
                    models.CharField(
                        choices=[("teacher", "Teacher"), ("assistant", "Assistant"), ("student", "Student")],
                        default="student",
                        max_length=10,
                    ),
                ),
                ("joined", models.DateTimeField()),
                ("dropped", models.DateTimeField(null=True)),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="enrolments", to="classes.class"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "section",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="enrolments",
                        to="classes.section",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="section",
            constraint=models.UniqueConstraint(fields=("klass", "name"), name="one_section_per_name"),
        ),
        migrations.AddConstraint(
            model_name="enrolment",
            constraint=models.UniqueConstraint(fields=("klass", "user"), name="one_enrolment_per_person"),
        ),
    ]
