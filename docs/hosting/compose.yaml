# Two server processes on PostgreSQL and Redis, on ports 8000 and 8001 of this computer, for nginx.conf to serve.
name: blindplay

x-server: &server
  build:
    context: ../..
    dockerfile: docs/hosting/Dockerfile
  environment:
    BLINDPLAY_URL: ${BLINDPLAY_URL:?the address that players use, such as https://games.example.org}
    BLINDPLAY_SMTP: ${BLINDPLAY_SMTP:-}
    BLINDPLAY_MAIL_FROM: ${BLINDPLAY_MAIL_FROM:-}
    BLINDPLAY_WEBHOOKS: ${BLINDPLAY_WEBHOOKS:-}
    DATABASE_URL: postgresql://blindplay@postgresql/blindplay
    PGPASSWORD: ${POSTGRES_PASSWORD:?a password of your choice for the database}
    REDIS_URL: redis://redis:6379/0
  volumes:
    - data:/data
  depends_on:
    postgresql:
      condition: service_healthy
    redis:
      condition: service_started
  restart: unless-stopped

services:
  first:
    <<: *server
    ports:
      - 127.0.0.1:8000:8000

  second:
    <<: *server
    ports:
      - 127.0.0.1:8001:8000

  postgresql:
    image: postgres:17
    # A failed statement would be logged with a game's secrets in it.
    command: [postgres, -c, log_min_error_statement=panic]
    environment:
      POSTGRES_USER: blindplay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?a password of your choice for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the image is still creating the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=blindplay]
      interval: 5s
      retries: 12
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  data:
  database:
