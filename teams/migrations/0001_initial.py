from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Draft",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(max_length=12)),
                ("team", models.TextField()),
                ("question", models.PositiveIntegerField(null=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("entries", models.JSONField(default=list)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "team"), name="one_draft_a_team")],
            },
        ),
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
