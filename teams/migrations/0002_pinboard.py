from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("teams", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Pinboard",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(max_length=12)),
                ("team", models.TextField()),
                ("revision", models.PositiveIntegerField(default=0)),
                ("notes", models.TextField(default="[]")),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "team"), name="one_pinboard_a_team")],
            },
        ),
    ]
