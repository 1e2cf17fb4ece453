from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="cut_short",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="planned_close",
            field=models.DateTimeField(null=True),
        ),
    ]
