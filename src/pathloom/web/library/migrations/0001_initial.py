import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("courses", "0001_initial"),
        ("studio", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Library",
            fields=[
                (
                    "course",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="library",
                        serialize=False,
                        to="courses.course",
                    ),
                ),
                ("working", models.BooleanField(default=False)),
                ("revision", models.IntegerField(default=-1)),
            ],
        ),
        migrations.CreateModel(
            name="Arrival",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("added", models.DateTimeField()),
                ("name", models.CharField(max_length=255)),
                ("archive", models.CharField(blank=True, max_length=255)),
                ("place", models.TextField(blank=True)),
                ("stored", models.CharField(blank=True, max_length=32)),
                ("by_section", models.BooleanField(default=False)),
                ("listed", models.TextField(blank=True)),
                ("into", models.CharField(blank=True, max_length=100)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("new", "New"),
                            ("unpacked", "Unpacked"),
                            ("unread", "Unread"),
                            ("ready", "Ready"),
                            ("added", "Added"),
                            ("changed", "Changed"),
                            ("repeat", "Repeat"),
                            ("left_out", "Left Out"),
                            ("table", "Table"),
                        ],
                        default="new",
                        max_length=8,
                    ),
                ),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("found", models.TextField(blank=True)),
                ("notes", models.JSONField(default=list)),
                ("resource", models.CharField(blank=True, max_length=100)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="arrivals", to="courses.course"
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="studio.sourcefile"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Filing",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("resource", models.CharField(max_length=100)),
                ("file_name", models.CharField(blank=True, max_length=255)),
                ("basis", models.CharField(blank=True, max_length=16)),
                ("suggested", models.JSONField(default=list)),
                ("rejected", models.JSONField(default=list)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="filings", to="courses.course"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("course", "resource"), name="one_filing_per_resource")],
            },
        ),
    ]
