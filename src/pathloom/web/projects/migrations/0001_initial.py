import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("partners", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Project",
            fields=[
                (
                    "post_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="partners.post",
                    ),
                ),
                ("places", models.PositiveSmallIntegerField(verbose_name="places for students")),
                ("smallest_team", models.PositiveSmallIntegerField(default=1, verbose_name="smallest team")),
                ("largest_team", models.PositiveSmallIntegerField(default=1, verbose_name="largest team")),
                ("apply_by", models.DateField(verbose_name="apply by")),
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
                (
                    "open_to_classes",
                    models.BooleanField(default=False, verbose_name="a teacher may place teams from her class on it"),
                ),
                ("closed", models.DateTimeField(null=True)),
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
            bases=("partners.post",),
        ),
        migrations.CreateModel(
            name="Capacity",
            fields=[
                (
                    "project",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="capacity",
                        serialize=False,
                        to="projects.project",
                    ),
                ),
                ("places", models.PositiveSmallIntegerField()),
                ("taken", models.PositiveSmallIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("taken__lte", models.F("places"))), name="no_more_taken_than_places"
                    )
                ],
            },
        ),
    ]
