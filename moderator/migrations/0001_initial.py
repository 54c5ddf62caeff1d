import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import moderator.models.games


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
                        default=moderator.models.games.random_id, max_length=12, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("sealed", models.BooleanField()),
                ("setup", models.TextField()),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("paused", models.BooleanField(default=False)),
                ("computers", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="RefusedAddress",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Clock",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="moderator.game",
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=0)),
                ("hours", models.PositiveIntegerField(default=0)),
                ("due", models.DateTimeField(null=True)),
                ("paused_at", models.DateTimeField(null=True)),
                ("halted", models.BooleanField(default=False)),
                ("remind_at", models.DateTimeField(db_index=True, null=True)),
                ("proposals", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Summons",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="moderator.game",
                    ),
                ),
                ("due", models.DateTimeField(db_index=True, null=True)),
                ("attended", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Reveal",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="reveal",
                        serialize=False,
                        to="moderator.game",
                    ),
                ),
                ("format", models.PositiveIntegerField()),
                ("replay", models.BinaryField()),
                ("secret", models.TextField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Greeting",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("team", models.TextField()),
                ("digest", models.CharField(db_index=True, max_length=64)),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="moderator.game"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=moderator.models.games.random_id, max_length=12, primary_key=True, serialize=False
                    ),
                ),
                ("role", models.TextField()),
                ("name", models.CharField(max_length=40)),
                ("powers", models.JSONField(default=list)),
                ("screen", models.CharField(max_length=12, null=True, unique=True)),
                ("taken", models.DateTimeField(auto_now_add=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="moderator.game"
                    ),
                ),
                (
                    "lent_to",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stand_ins",
                        to="moderator.seat",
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
                        default=moderator.models.games.random_id, max_length=12, primary_key=True, serialize=False
                    ),
                ),
                ("role", models.TextField()),
                ("powers", models.JSONField(default=list)),
                ("for_room", models.BooleanField(default=False)),
                ("expires", models.DateTimeField()),
                ("used", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="invitations", to="moderator.game"
                    ),
                ),
                (
                    "replaces",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="moderator.seat"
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
                        default=moderator.models.games.random_id, max_length=12, primary_key=True, serialize=False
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
            name="Message",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("channel", models.TextField()),
                ("number", models.PositiveIntegerField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("role", models.TextField()),
                ("name", models.CharField(max_length=40)),
                ("text", models.TextField()),
                ("key", models.TextField(null=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="messages", to="moderator.game"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "channel", "number"), name="one_message_a_number"),
                    models.UniqueConstraint(fields=("game", "role", "channel", "key"), name="one_message_a_key"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Moment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("team", models.TextField()),
                ("turn", models.PositiveIntegerField()),
                ("label", models.TextField()),
                ("view", models.BinaryField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="moments", to="moderator.game"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "team", "turn"), name="one_moment_a_turn")],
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
        migrations.CreateModel(
            name="Contact",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=moderator.models.games.random_id, max_length=12, primary_key=True, serialize=False
                    ),
                ),
                ("means", models.TextField()),
                ("address", models.TextField()),
                ("confirmed", models.BooleanField()),
                ("topic", models.TextField()),
                ("send_at", models.DateTimeField(db_index=True, null=True)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("failure", models.TextField(null=True)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="contacts", to="moderator.seat"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("seat", "means"), name="one_contact_a_means")],
            },
        ),
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("channel", models.TextField()),
                ("number", models.PositiveIntegerField(default=0)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="bookmarks", to="moderator.seat"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("seat", "channel"), name="one_bookmark_a_channel")],
            },
        ),
    ]
