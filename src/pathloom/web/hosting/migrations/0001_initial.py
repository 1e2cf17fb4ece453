import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("assessments", "0001_initial"),
        ("classes", "0001_initial"),
        ("game", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="GradedGame",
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
                ("card_percent", models.PositiveSmallIntegerField(default=0)),
                ("turns", models.PositiveSmallIntegerField()),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="grading", to="game.game"
                    ),
                ),
            ],
            bases=("assessments.assessment",),
        ),
        migrations.CreateModel(
            name="MakeUp",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="classes.enrolment"
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="make_up", to="game.game"
                    ),
                ),
                (
                    "grading",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="make_ups", to="hosting.gradedgame"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("grading", "enrolment"), name="one_make_up_each")],
            },
        ),
    ]
