import django.db.models.deletion
from django.db import migrations, models

import pathloom.web.graduates.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("registry", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="FollowUp",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("cohort", models.CharField(max_length=200)),
                ("year", models.PositiveSmallIntegerField()),
                ("closes", models.DateTimeField()),
                ("settled", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["-year", "-cohort"],
                "constraints": [models.UniqueConstraint(fields=("cohort", "year"), name="one_follow_up_a_year")],
            },
        ),
        migrations.CreateModel(
            name="Destination",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("year", models.PositiveSmallIntegerField()),
                ("graduated", models.PositiveSmallIntegerField(null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("employed", "Employed"),
                            ("self-employed", "Self-employed"),
                            ("studying", "Further study"),
                            ("seeking", "Looking for work"),
                            ("other", "Not looking for work"),
                        ],
                        max_length=20,
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=200)),
                ("occupation", models.CharField(blank=True, max_length=200)),
                ("direction", models.CharField(blank=True, max_length=200)),
                ("satisfaction", models.PositiveSmallIntegerField(null=True)),
                (
                    "progression",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Less responsibility"), (2, "About the same"), (3, "Promoted")], null=True
                    ),
                ),
                ("helped", models.PositiveSmallIntegerField(null=True)),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="registry.student"
                    ),
                ),
                (
                    "follow_up",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="answers",
                        to="graduates.followup",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("student", "follow_up"), name="one_answer_each"),
                    models.UniqueConstraint(
                        condition=models.Q(("follow_up", None)), fields=("student", "year"), name="one_import_a_year"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(default=pathloom.web.graduates.models.new_key, max_length=32, unique=True)),
                ("answered", models.BooleanField(default=False)),
                (
                    "follow_up",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="invitations", to="graduates.followup"
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="registry.student"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("follow_up", "student"), name="one_invitation_each")],
            },
        ),
    ]
