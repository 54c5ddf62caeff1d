from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("teams", "0002_pinboard"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tabletop",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(max_length=12)),
                ("team", models.TextField()),
                ("progress", models.TextField(default="")),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "team"), name="one_tabletop_a_team")],
            },
        ),
    ]
