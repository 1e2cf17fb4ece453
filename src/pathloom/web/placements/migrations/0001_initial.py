import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
        ("projects", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Agreement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("brief", models.TextField(max_length=8000, verbose_name="brief")),
                ("starts", models.DateField(verbose_name="starts")),
                ("ends", models.DateField(verbose_name="ends")),
                ("hours", models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="hours a week")),
                ("location", models.CharField(blank=True, max_length=160, verbose_name="where")),
                (
                    "terms",
                    models.TextField(
                        max_length=4000, verbose_name="terms: pay, confidentiality and who owns the results"
                    ),
                ),
                ("note", models.CharField(max_length=300, verbose_name="what you changed, and why")),
                (
                    "proposed_by",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("company", "Company"),
                            ("student", "Student"),
                            ("supervisor", "Supervisor"),
                            ("staff", "Staff"),
                        ],
                        max_length=10,
                    ),
                ),
                ("created", models.DateTimeField()),
                ("agreed", models.DateTimeField(null=True)),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Acceptance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "party",
                    models.CharField(
                        choices=[
                            ("company", "Company"),
                            ("student", "Student"),
                            ("supervisor", "Supervisor"),
                            ("staff", "Staff"),
                        ],
                        max_length=10,
                    ),
                ),
                ("at", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "agreement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="acceptances",
                        to="placements.agreement",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Placement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("agreeing", "Agreeing terms"),
                            ("working", "Under way"),
                            ("assessing", "Giving feedback"),
                            ("completed", "Completed"),
                            ("cancelled", "Cancelled"),
                        ],
                        db_index=True,
                        default="agreeing",
                        max_length=10,
                    ),
                ),
                ("title", models.CharField(max_length=160)),
                ("skills", models.JSONField()),
                ("created", models.DateTimeField()),
                ("ended", models.DateTimeField(null=True)),
                ("feedback_until", models.DateTimeField(null=True)),
                ("waiting_since", models.DateTimeField(null=True)),
                ("reminded", models.DateTimeField(null=True)),
                ("escalated", models.DateTimeField(null=True)),
                (
                    "cancelled_by",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("company", "Company"),
                            ("student", "Student"),
                            ("supervisor", "Supervisor"),
                            ("staff", "Staff"),
                        ],
                        max_length=10,
                    ),
                ),
                ("reason", models.TextField(blank=True)),
                ("no_fault", models.BooleanField(default=False)),
                (
                    "klass",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="classes.class"
                    ),
                ),
                (
                    "project",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="placements", to="projects.project"
                    ),
                ),
                (
                    "supervisor",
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
            name="Place",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("confirmed", models.DateTimeField(null=True)),
                ("left", models.DateTimeField(null=True)),
                ("withdrew", models.BooleanField(default=False)),
                ("reason", models.TextField(blank=True)),
                ("levels_before", models.JSONField()),
                ("levels_after", models.JSONField(null=True)),
                (
                    "project",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="projects.project"
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="places", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "placement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="places", to="placements.placement"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Milestone",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=160, verbose_name="title")),
                ("details", models.TextField(blank=True, max_length=2000, verbose_name="what to hand in (optional)")),
                ("due", models.DateField(verbose_name="due")),
                ("accepted", models.DateTimeField(null=True)),
                ("reminded_of", models.DateField(null=True)),
                (
                    "placement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="milestones",
                        to="placements.placement",
                    ),
                ),
            ],
            options={
                "ordering": ["due", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Comment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "party",
                    models.CharField(
                        choices=[
                            ("company", "Company"),
                            ("student", "Student"),
                            ("supervisor", "Supervisor"),
                            ("staff", "Staff"),
                        ],
                        max_length=10,
                    ),
                ),
                ("private", models.BooleanField()),
                ("text", models.TextField()),
                ("created", models.DateTimeField()),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "placement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="comments", to="placements.placement"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.AddField(
            model_name="agreement",
            name="placement",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="agreements", to="placements.placement"
            ),
        ),
        migrations.CreateModel(
            name="Deliverable",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("token", models.UUIDField(default=uuid.uuid4)),
                ("file", models.FileField(blank=True, upload_to="")),
                ("file_name", models.CharField(blank=True, max_length=200)),
                ("link", models.URLField(blank=True, max_length=500)),
                ("note", models.TextField(blank=True)),
                ("handed_in", models.DateTimeField()),
                (
                    "verdict",
                    models.CharField(
                        blank=True, choices=[("accepted", "Accepted"), ("changes", "Changes asked for")], max_length=10
                    ),
                ),
                ("reply", models.TextField(blank=True)),
                ("reviewed", models.DateTimeField(null=True)),
                ("stand_in", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "milestone",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliverables",
                        to="placements.milestone",
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
                "constraints": [
                    models.UniqueConstraint(fields=("milestone", "number"), name="one_deliverable_per_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="Feedback",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("by_company", models.BooleanField()),
                ("stand_in", models.BooleanField(default=False)),
                ("marks", models.JSONField()),
                ("skills", models.JSONField(default=dict)),
                ("satisfaction", models.PositiveSmallIntegerField()),
                ("comment", models.TextField(blank=True)),
                ("given", models.DateTimeField()),
                ("dispute", models.TextField(blank=True)),
                ("ruling", models.TextField(blank=True)),
                ("set_aside", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "place",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="feedback", to="placements.place"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("place", "by_company"), name="one_feedback_each_way")],
            },
        ),
        migrations.AddConstraint(
            model_name="place",
            constraint=models.UniqueConstraint(
                condition=models.Q(("left", None)), fields=("project", "student"), name="one_place_at_a_time"
            ),
        ),
        migrations.AddConstraint(
            model_name="agreement",
            constraint=models.UniqueConstraint(fields=("placement", "number"), name="one_agreement_per_number"),
        ),
    ]
