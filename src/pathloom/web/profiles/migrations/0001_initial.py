import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import pathloom.web.quick_json


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("courses", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Own",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("interests", models.JSONField(default=list)),
                ("topics", models.CharField(blank=True, max_length=300, verbose_name="subjects that interest you")),
                ("ratings", models.JSONField(default=dict)),
                ("activities", models.JSONField(default=list)),
                ("sharing", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="SkillMap",
            fields=[
                (
                    "course",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="courses.course",
                    ),
                ),
                (
                    "concepts",
                    models.JSONField(
                        decoder=pathloom.web.quick_json.QuickDecoder,
                        default=dict,
                        encoder=pathloom.web.quick_json.QuickEncoder,
                    ),
                ),
            ],
        ),
    ]
