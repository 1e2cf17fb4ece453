import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classes", "0001_initial"),
        ("scenarios", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="FreePlay",
            fields=[
                (
                    "klass",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="free_play",
                        serialize=False,
                        to="classes.class",
                    ),
                ),
                ("allowed", models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=120, verbose_name="title")),
                ("seed", models.PositiveIntegerField()),
                (
                    "mode",
                    models.CharField(
                        choices=[("adaptive", "Adaptive"), ("fixed", "Fixed"), ("ranked", "Ranked")],
                        default="adaptive",
                        max_length=10,
                    ),
                ),
                ("in_teams", models.BooleanField(default=False)),
                ("everyone", models.BooleanField(default=True)),
                ("opens", models.DateTimeField(verbose_name="opens")),
                ("closes", models.DateTimeField(blank=True, null=True, verbose_name="closes")),
                (
                    "live",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "No"),
                            ("waiting", "Waiting to start"),
                            ("running", "Running"),
                            ("paused", "Paused"),
                            ("ended", "Ended"),
                        ],
                        max_length=10,
                    ),
                ),
                ("last_open_turn", models.PositiveSmallIntegerField(null=True)),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="games", to="classes.class"
                    ),
                ),
                ("sections", models.ManyToManyField(blank=True, related_name="+", to="classes.section")),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="scenarios.scenarioversion"
                    ),
                ),
            ],
            options={
                "ordering": ["-opens", "-pk"],
            },
        ),
        migrations.CreateModel(
            name="Play",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seed", models.PositiveIntegerField()),
                ("rules", models.PositiveSmallIntegerField()),
                (
                    "mode",
                    models.CharField(
                        choices=[("adaptive", "Adaptive"), ("fixed", "Fixed"), ("ranked", "Ranked")], max_length=10
                    ),
                ),
                ("in_team", models.BooleanField(default=False)),
                ("replay", models.BooleanField(default=False)),
                ("name", models.CharField(blank=True, max_length=40, verbose_name="name of the company")),
                ("started", models.DateTimeField()),
                ("turns", models.PositiveSmallIntegerField(default=0)),
                ("dilemma", models.CharField(blank=True, max_length=100)),
                ("level", models.PositiveSmallIntegerField(default=2)),
                ("score", models.FloatField()),
                ("bankrupt", models.BooleanField(default=False)),
                ("moved", models.DateTimeField()),
                ("finished", models.DateTimeField(null=True)),
                (
                    "game",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="plays", to="game.game"
                    ),
                ),
                (
                    "klass",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="plays", to="classes.class"
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="scenarios.scenarioversion"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="game_players", to="classes.enrolment"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="players", to="game.game"
                    ),
                ),
                (
                    "play",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="players", to="game.play"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Desk",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("plan", models.JSONField(null=True)),
                ("hints", models.JSONField(default=list)),
                ("advice", models.JSONField(default=list)),
                ("forecast", models.JSONField(null=True)),
                ("verdicts", models.JSONField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="desks",
                        to="game.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("data", models.JSONField()),
                ("committed", models.DateTimeField()),
                (
                    "play",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="game.play",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("play", "number"), name="a_turn_is_played_once")],
            },
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("play", "enrolment"), name="one_player_per_student"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("game", "enrolment"), name="one_run_of_a_set_game"),
        ),
        migrations.AddConstraint(
            model_name="desk",
            constraint=models.UniqueConstraint(fields=("player", "number"), name="one_desk_per_turn"),
        ),
    ]
