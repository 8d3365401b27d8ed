FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN scripts/install /opt/feltside

FROM python:3.11-slim
RUN useradd --create-home feltside && install -d -o feltside /data
COPY --from=build /opt/feltside /opt/feltside
USER feltside
ENV PATH=/opt/feltside/bin:$PATH \
    PORT=8021 \
    FELTSIDE_HOST=0.0.0.0 \
    FELTSIDE_DATA=/data \
    FELTSIDE_NO_BROWSER=1 \
    FELTSIDE_LOG_JSON=1
VOLUME /data
EXPOSE 8021
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/healthz' % os.environ['PORT'])"]
CMD ["feltside", "serve"]
