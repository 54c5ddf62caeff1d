# Build from the top of the checkout: docker build --file docs/hosting/Dockerfile --tag blindplay .
FROM python:3.11-slim-trixie AS build
RUN python -m venv /opt/blindplay
COPY requirements.txt /source/
RUN /opt/blindplay/bin/pip install --no-cache-dir --requirement /source/requirements.txt
COPY . /source/
RUN /opt/blindplay/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.11-slim-trixie
# `backup` needs a pg_dump as new as the database: Debian 13 has 17, as compose.yaml does.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 blindplay \
    && install --directory --owner=blindplay --mode=0700 /data
COPY --from=build /opt/blindplay /opt/blindplay
ENV PATH=/opt/blindplay/bin:$PATH BLINDPLAY_DATA=/data
USER 1000
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["blindplay", "serve", "--quiet", "--bind", "0.0.0.0"]
