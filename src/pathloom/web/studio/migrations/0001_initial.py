import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("courses", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Studio",
            fields=[
                (
                    "course",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="studio",
                        serialize=False,
                        to="courses.course",
                    ),
                ),
                ("graph_asked", models.PositiveIntegerField(default=0)),
                ("graph_done", models.PositiveIntegerField(default=0)),
                ("starters_asked", models.PositiveIntegerField(default=0)),
                ("starters_done", models.PositiveIntegerField(default=0)),
                ("run", models.UUIDField(null=True)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("step", models.TextField(blank=True)),
                ("progress", models.FloatField(default=0)),
                ("error", models.TextField(blank=True)),
                ("notice", models.TextField(blank=True)),
                ("drafted", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="SourceFile",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=255)),
                ("given_name", models.CharField(blank=True, max_length=255)),
                ("contested", models.BooleanField(default=False)),
                ("arrival", models.TextField(blank=True)),
                ("archive", models.CharField(blank=True, max_length=255)),
                ("digest", models.CharField(blank=True, max_length=64)),
                ("size", models.PositiveBigIntegerField(default=0)),
                ("added", models.DateTimeField()),
                ("position", models.PositiveIntegerField()),
                ("subject", models.CharField(blank=True, max_length=100)),
                ("chosen_role", models.CharField(blank=True, max_length=12)),
                ("shares_notes", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[("new", "New"), ("unread", "Unread"), ("read", "Read"), ("refused", "Refused")],
                        default="new",
                        max_length=8,
                    ),
                ),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("role", models.CharField(blank=True, max_length=12)),
                ("counts", models.JSONField(default=dict)),
                ("notes", models.JSONField(default=list)),
                ("error", models.TextField(blank=True)),
                ("reading", models.TextField(blank=True)),
                ("standards", models.JSONField(default=list)),
                ("links", models.TextField(blank=True)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="source_files", to="courses.course"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="FileQuestion",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveIntegerField()),
                ("key", models.CharField(blank=True, max_length=100)),
                ("changed", models.BooleanField()),
                ("data", models.TextField()),
                (
                    "file",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="questions", to="studio.sourcefile"
                    ),
                ),
            ],
            options={
                "ordering": ["file__position", "position"],
            },
        ),
        migrations.CreateModel(
            name="FileImage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=300)),
                ("media_type", models.CharField(max_length=40)),
                ("data", models.BinaryField()),
                (
                    "file",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="images", to="studio.sourcefile"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Written",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("concept", models.CharField(max_length=100)),
                ("lesson", models.BooleanField()),
                ("tasks", models.JSONField()),
                ("origins", models.JSONField(default=dict)),
                ("successors", models.JSONField(default=dict)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="courses.course"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Proposal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("concept", "Concept"),
                            ("relation", "Relation"),
                            ("merge", "Merge"),
                            ("alignment", "Alignment"),
                        ],
                        max_length=12,
                    ),
                ),
                ("key", models.CharField(max_length=320)),
                ("head", models.CharField(max_length=100)),
                ("tail", models.CharField(default="", max_length=100)),
                ("score", models.FloatField()),
                ("position", models.PositiveIntegerField(default=0)),
                ("data", models.TextField()),
                ("edits", models.JSONField(default=dict)),
                ("correction", models.TextField(blank=True)),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("accepted", "Accepted"),
                            ("rejected", "Rejected"),
                            ("merged", "Merged"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("merged_into", models.CharField(default="", max_length=100)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="proposals", to="courses.course"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("course", "kind", "key"), name="one_proposal_per_key")],
            },
        ),
        migrations.CreateModel(
            name="ProposedUnit",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=100)),
                ("title", models.TextField()),
                ("position", models.PositiveIntegerField()),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="proposed_units", to="courses.course"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "constraints": [models.UniqueConstraint(fields=("course", "key"), name="one_proposed_unit_per_key")],
            },
        ),
        migrations.AddConstraint(
            model_name="sourcefile",
            constraint=models.UniqueConstraint(fields=("course", "name"), name="one_source_file_per_name"),
        ),
        migrations.AddConstraint(
            model_name="written",
            constraint=models.UniqueConstraint(fields=("course", "concept"), name="one_writing_per_concept"),
        ),
    ]
