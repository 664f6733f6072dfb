FROM python:3.13-slim
COPY pyproject.toml README.md LICENSE /source/
COPY scripts /source/scripts
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" && rm -r /source && useradd --create-home --home-dir /data kani
USER kani
VOLUME /data
ENV KANI_HOST=0.0.0.0 KANI_DATABASE=/data/kani.sqlite3
EXPOSE 5252
CMD ["kani", "serve", "--no-browser"]
