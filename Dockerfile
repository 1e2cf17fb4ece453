FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/pathloom \
    && /opt/pathloom/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres,s3,sso]'

FROM python:3.11-slim-bookworm
# LightGBM needs OpenMP.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home pathloom \
    && install --directory --owner pathloom --group pathloom --mode 700 /data
COPY --from=build /opt/pathloom /opt/pathloom
ENV PATH=/opt/pathloom/bin:$PATH PATHLOOM_DATA=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m --timeout=15s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["pathloom"]
CMD ["serve", "--host", "0.0.0.0"]
