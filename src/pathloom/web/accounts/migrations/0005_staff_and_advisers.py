from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_user_language"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="is_adviser",
            field=models.BooleanField(default=False, verbose_name="adviser: sees the students who are assigned to her"),
        ),
        migrations.AddField(
            model_name="user",
            name="is_staff_member",
            field=models.BooleanField(
                default=False, verbose_name="staff: keeps students' records and assigns advisers"
            ),
        ),
    ]
