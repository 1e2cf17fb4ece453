import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("username", models.CharField(max_length=254, unique=True, verbose_name="username")),
                ("name", models.CharField(max_length=200, verbose_name="full name")),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="email (optional)")),
                ("is_active", models.BooleanField(default=True, verbose_name="can sign in")),
                ("is_teacher", models.BooleanField(default=False, verbose_name="teacher: makes courses and classes")),
                ("is_admin", models.BooleanField(default=False, verbose_name="administrator: manages people")),
                ("course_language", models.CharField(blank=True, max_length=20)),
                ("joined", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
    ]
