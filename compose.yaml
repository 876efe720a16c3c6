# docs/operating.md says what to put in .env.
name: gamemaster

x-service: &service
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 1m
  environment:
    DATABASE_URL: postgres://gamemaster:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}@postgres/gamemaster
    REDIS_URL: redis://redis/0
    GAMEMASTER_SECRET_KEY: ${GAMEMASTER_SECRET_KEY:?Put GAMEMASTER_SECRET_KEY in .env}
    GAMEMASTER_URL: ${GAMEMASTER_URL:-}
    GAMEMASTER_PRIVATE_FORUMS: ${GAMEMASTER_PRIVATE_FORUMS:-}
  # The web server migrates the database before it answers.
  depends_on:
    web: { condition: service_healthy }

x-check: &check
  interval: 15s
  timeout: 10s
  retries: 4
  start_period: 2m

# Reads one part of /healthz, which answers 503 if any part is stalled.
x-ask: &ask |
  import http.client, json, sys
  web = http.client.HTTPConnection("web", 8000, timeout=8)
  web.request("GET", "/healthz", headers={"Host": "localhost"})
  sys.exit(json.load(web.getresponse()).get(sys.argv[1]) != "ok")

services:
  web:
    <<: *service
    ports: ["127.0.0.1:${GAMEMASTER_PORT:-8000}:8000"]
    volumes: ["data:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck: { <<: *check, test: [CMD, python, -c, *ask, database] }

  worker:
    <<: *service
    command: celery -A gamemaster worker -Q turns --concurrency 4
    deploy: { replicas: 2 }
    healthcheck: { <<: *check, test: [CMD, python, -c, *ask, workers] }

  tick:
    <<: *service
    command: celery -A gamemaster worker -Q tick --concurrency 1
    healthcheck: { <<: *check, test: [CMD, python, -c, *ask, tick] }

  beat:
    <<: *service
    command: celery -A gamemaster beat --schedule /tmp/beat
    healthcheck: { <<: *check, test: [CMD, python, -c, *ask, tick] }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: gamemaster
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: { <<: *check, test: [CMD, pg_isready, -h, 127.0.0.1, -U, gamemaster] }

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that the database cannot give again.
    command: [redis-server, --save, ""]
    healthcheck: { <<: *check, test: [CMD, redis-cli, ping] }

volumes:
  data:
  postgres:
