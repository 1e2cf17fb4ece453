from django.db import migrations

import pathloom.web.quick_json


class Migration(migrations.Migration):
    dependencies = [
        ("learning", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="state",
            name="beliefs",
            field=pathloom.web.quick_json.JSONText(default=dict),
        ),
        migrations.AlterField(
            model_name="state",
            name="history",
            field=pathloom.web.quick_json.JSONText(default=dict),
        ),
        migrations.AlterField(
            model_name="state",
            name="progress",
            field=pathloom.web.quick_json.JSONText(default=dict),
        ),
    ]
