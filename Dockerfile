FROM python:3.11-slim AS base
# Numba uses a cache only in a folder that it can write to, and only for the CPU it was built for.
ENV NUMBA_CACHE_DIR=/var/cache/feltside NUMBA_CPU_NAME=generic

FROM base AS build
WORKDIR /source
COPY . .
RUN scripts/install /opt/feltside

FROM base
RUN useradd --create-home feltside && install -d -o feltside /data
COPY --from=build /opt/feltside /opt/feltside
COPY --from=build --chown=feltside /var/cache/feltside /var/cache/feltside
# /data is the default folder. As FELTSIDE_DATA it would win over a new DATABASE_URL.
RUN mkdir /opt/data-home && ln -s /data /opt/data-home/feltside
USER feltside
ENV PATH=/opt/feltside/bin:$PATH \
    XDG_DATA_HOME=/opt/data-home \
    PORT=8021 \
    FELTSIDE_HOST=0.0.0.0 \
    FELTSIDE_NO_BROWSER=1 \
    FELTSIDE_LOG_JSON=1
VOLUME /data
EXPOSE 8021
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/healthz' % os.environ['PORT'])"]
CMD ["feltside", "serve"]
