import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("courses", "0001_initial"),
    ]

    operations = [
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
    ]
