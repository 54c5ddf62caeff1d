from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderator", "0005_reveal"),
    ]

    operations = [
        migrations.AddField(model_name="invitation", name="for_room", field=models.BooleanField(default=False)),
        migrations.AddField(
            model_name="seat", name="screen", field=models.CharField(max_length=12, null=True, unique=True)
        ),
    ]
