import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
        ("surveys", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="WaveMastery",
            fields=[
                (
                    "wave",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="surveys.wave",
                    ),
                ),
                ("share", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="Document",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("origin", models.CharField(max_length=20)),
                ("subject", models.PositiveIntegerField()),
                (
                    "format",
                    models.CharField(
                        choices=[
                            ("report", "Report"),
                            ("xlsx", "Excel workbook"),
                            ("csv", "CSV"),
                            ("sav", "SPSS (.sav)"),
                        ],
                        max_length=6,
                    ),
                ),
                ("title", models.CharField(max_length=300)),
                ("options", models.JSONField(default=dict)),
                ("back", models.CharField(max_length=200)),
                ("made", models.DateTimeField()),
                (
                    "status",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("ready", "Ready"), ("failed", "Failed")],
                        default="waiting",
                        max_length=7,
                    ),
                ),
                ("step", models.CharField(blank=True, max_length=100)),
                ("progress", models.FloatField(default=0)),
                ("error", models.TextField(blank=True)),
                ("report", models.TextField(blank=True)),
                ("file", models.BinaryField(default=bytes)),
                ("suffix", models.CharField(default=".docx", max_length=5)),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.class"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=200)),
                ("digest", models.CharField(max_length=64)),
                ("made", models.DateTimeField()),
                (
                    "status",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("ready", "Ready"), ("failed", "Failed")],
                        default="waiting",
                        max_length=7,
                    ),
                ),
                ("error", models.TextField(blank=True)),
                ("tool", models.CharField(blank=True, max_length=40)),
                ("rows", models.PositiveIntegerField(default=0)),
                ("table", models.BinaryField(default=bytes)),
                ("recipe", models.JSONField(null=True)),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.class"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
                "constraints": [models.UniqueConstraint(fields=("klass", "digest"), name="one_upload_per_file")],
            },
        ),
    ]
