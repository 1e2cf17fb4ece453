from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_user_is_partner"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="self_registered",
            field=models.BooleanField(default=False),
        ),
    ]
