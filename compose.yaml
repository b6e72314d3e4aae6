# Two API processes and a worker on MongoDB and Redis. docs/deployment.md says how to start it.
name: hopper

x-hopper: &hopper
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  networks: [default, databases]
  depends_on:
    mongo: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment:
    MONGODB_URI: mongodb://hopper:${MONGO_PASSWORD:?set it in .env}@mongo:27017/hopper?authSource=admin
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379
    HOPPER_ADMIN_TOKEN: ${HOPPER_ADMIN_TOKEN:-}
    HOPPER_PUBLIC_URL: ${HOPPER_PUBLIC_URL:-http://127.0.0.1:3000}
    HOPPER_SYNC: ${HOPPER_SYNC:-}
    HOPPER_PROXIES: ${HOPPER_PROXIES:-0}

services:
  api-1:
    <<: *hopper
    ports: ["127.0.0.1:3000:3000"]

  api-2:
    <<: *hopper
    ports: ["127.0.0.1:3001:3000"]

  worker:
    <<: *hopper
    command: [worker]
    # It serves no port to ask.
    healthcheck: { disable: true }

  mongo:
    image: mongo:8
    restart: unless-stopped
    networks: [databases]
    volumes: ["mongo:/data/db"]
    environment:
      MONGO_INITDB_ROOT_USERNAME: hopper
      MONGO_INITDB_ROOT_PASSWORD: ${MONGO_PASSWORD:?set it in .env}
    healthcheck:
      # By its name, since the server that makes the first user listens only on loopback.
      test: [CMD, mongosh, --quiet, --host, mongo, --eval, "db.runCommand({ ping: 1 })"]
      interval: 10s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    networks: [databases]
    # It needs no disk: workers put back from MongoDB whatever it forgets.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s

networks:
  databases:
    internal: true

volumes:
  mongo:
