# A cluster: POSTGRES_PASSWORD=… NATS_TOKEN=… docker compose up --build
# Play at http://127.0.0.1:7350 or :7351. More nodes: docker compose up -d --scale world=5
# The map of regions is at http://127.0.0.1:7360, with the token from: docker compose logs gateway1
# Use letters and digits for both secrets, as they go into URLs.
name: ninegrid

x-settings: &settings
  NINEGRID_NATS: nats://${NATS_TOKEN:?choose a token}@nats:4222
  NINEGRID_DATA: postgres://ninegrid:${POSTGRES_PASSWORD:?choose a password}@postgres/ninegrid?sslmode=disable

x-ninegrid: &ninegrid
  build: .
  restart: unless-stopped
  # A world node hands its regions over before it exits.
  stop_grace_period: 45s
  depends_on:
    nats: { condition: service_started }
    postgres: { condition: service_healthy }

x-gateway: &gateway
  <<: *ninegrid
  environment:
    <<: *settings
    NINEGRID_ROLE: gateway
    NINEGRID_GUESTS: "true"
    NINEGRID_ADMIN_LISTEN: 0.0.0.0:7360

services:
  gateway1:
    <<: *gateway
    ports: ["127.0.0.1:7350:7350", "127.0.0.1:7360:7360"]
  gateway2:
    <<: *gateway
    ports: ["127.0.0.1:7351:7350"]
  world:
    <<: *ninegrid
    environment:
      <<: *settings
      NINEGRID_ROLE: world
    deploy: { replicas: 3 }
  nats:
    image: nats:2
    command: ["--auth", "${NATS_TOKEN}"]
    restart: unless-stopped
  postgres:
    image: postgres:15
    # Each ninegrid process opens up to eight connections.
    command: ["postgres", "-c", "max_connections=300"]
    environment:
      POSTGRES_USER: ninegrid
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "ninegrid"]
      interval: 2s
      retries: 30
    volumes: ["postgres:/var/lib/postgresql/data"]
    restart: unless-stopped

volumes:
  postgres:
