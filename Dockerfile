# The server alone. compose.yaml puts Caddy in front of it: see docs/hosting.md.
ARG BASE=debian:trixie-slim

FROM $BASE AS system
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3 \
    && rm -rf /var/lib/apt/lists/*

FROM system AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv \
    && python3 -m venv /opt/kockice
WORKDIR /source
COPY requirements/run.txt ./
RUN /opt/kockice/bin/pip install --no-cache-dir --requirement run.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN /opt/kockice/bin/pip install --no-cache-dir --no-deps .

FROM system
COPY --from=build /opt/kockice /opt/kockice
RUN useradd --uid 5656 --home-dir /var/lib/kockice kockice \
    && install -d -o kockice -g kockice -m 700 /var/lib/kockice
# The package is not this user's to write, so the compiled kernels go to the volume.
ENV PATH=/opt/kockice/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    KOCKICE_HOME=/var/lib/kockice \
    NUMBA_CACHE_DIR=/var/lib/kockice/cache/numba
USER kockice
WORKDIR /var/lib/kockice
VOLUME /var/lib/kockice
EXPOSE 5656
HEALTHCHECK --start-period=30s --timeout=10s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 5656); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["kockice", "serve", "--host", "0.0.0.0"]
