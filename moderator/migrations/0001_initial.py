import django.db.models.deletion
from django.db import migrations, models

import moderator.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=moderator.models.random_id, max_length=12, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("sealed", models.BooleanField()),
                ("setup", models.TextField()),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("paused", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=moderator.models.random_id, max_length=12, primary_key=True, serialize=False
                    ),
                ),
                ("role", models.TextField()),
                ("name", models.CharField(max_length=40)),
                ("powers", models.JSONField(default=list)),
                ("taken", models.DateTimeField(auto_now_add=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="moderator.game"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=moderator.models.random_id, max_length=12, primary_key=True, serialize=False
                    ),
                ),
                ("role", models.TextField()),
                ("powers", models.JSONField(default=list)),
                ("expires", models.DateTimeField()),
                ("used", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="invitations", to="moderator.game"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, to="moderator.seat"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=moderator.models.random_id, max_length=12, primary_key=True, serialize=False
                    ),
                ),
                ("digest", models.CharField(max_length=64, null=True, unique=True)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="devices", to="moderator.seat"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("at", models.DateTimeField(auto_now_add=True)),
                ("team", models.TextField(null=True)),
                ("question", models.PositiveIntegerField(null=True)),
                ("orders", models.TextField(default="[]")),
                ("key", models.TextField(null=True)),
                ("receipt", models.PositiveIntegerField(default=0)),
                ("events", models.TextField()),
                ("state", models.BinaryField(null=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="moderator.game"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_entry_a_number"),
                    models.UniqueConstraint(fields=("game", "team", "key"), name="one_entry_a_key"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Publication",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("team", models.TextField()),
                ("revision", models.PositiveIntegerField(default=0)),
                ("view", models.TextField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="publications", to="moderator.game"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "team"), name="one_publication_a_team")],
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("team", models.TextField()),
                ("number", models.PositiveIntegerField()),
                ("kind", models.TextField()),
                ("round", models.PositiveIntegerField()),
                ("zone", models.TextField(null=True)),
                ("body", models.TextField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notices", to="moderator.game"
                    ),
                ),
                ("read_by", models.ManyToManyField(related_name="+", to="moderator.seat")),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "team", "number"), name="one_notice_a_number")],
            },
        ),
    ]
