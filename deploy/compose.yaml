# Two servers, a worker, PostgreSQL and an HTTPS proxy on one machine. See docs/deploying.md.
# Beside this file, write a file .env with PATHLOOM_DOMAIN and POSTGRES_PASSWORD, and any other settings.
name: pathloom

x-pathloom: &pathloom
  build: ..
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgres://pathloom:${POSTGRES_PASSWORD:?put one in .env}@database/pathloom
    PATHLOOM_URL: https://${PATHLOOM_DOMAIN:?put the site's name in .env}
    PATHLOOM_PROXIES: 172.30.83.0/24
    PATHLOOM_LOG_FORMAT: json
  volumes:
    - data:/data # the secret key, files and models, which all of them share
  depends_on:
    database:
      condition: service_healthy

services:
  server-1: &server
    <<: *pathloom
    command: [serve, --host, 0.0.0.0, --no-jobs, --processes, "2"]

  server-2: *server

  worker:
    <<: *pathloom
    command: [worker]
    healthcheck:
      disable: true # the image's asks a server

  database:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    shm_size: 256mb
    environment:
      POSTGRES_USER: pathloom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put one in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pathloom]
      interval: 5s
      retries: 30

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      PATHLOOM_DOMAIN: ${PATHLOOM_DOMAIN:?put the site's name in .env}
      PATHLOOM_SERVERS: server-1:8000 server-2:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.83.0/24

volumes:
  data:
  database:
  certificates:
