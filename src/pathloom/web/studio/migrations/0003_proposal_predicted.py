from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("studio", "0002_companies_proposals"),
    ]

    operations = [
        migrations.AddField(
            model_name="proposal",
            name="predicted",
            field=models.BooleanField(default=False),
        ),
    ]
