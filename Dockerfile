FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/gamemaster && /opt/gamemaster/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
COPY --from=build /opt/gamemaster /opt/gamemaster
RUN useradd --create-home gamemaster && install -d -o gamemaster -m 700 /data
ENV PATH=/opt/gamemaster/bin:$PATH GAMEMASTER_DATA=/data PYTHONUNBUFFERED=1
USER gamemaster
WORKDIR /data
VOLUME /data
EXPOSE 8000
# On its own, this is the one process on SQLite. compose.yaml runs the parts separately.
CMD ["gamemaster", "serve", "--host", "0.0.0.0"]
