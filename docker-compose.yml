# Two servers on one Postgres, behind Caddy for TLS. docs/hosting.md says how to set it up.
# TINFIELD_DOMAIN and POSTGRES_PASSWORD come from a file named .env beside this one.
name: tinfield

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-server: &server
  <<: *service
  build: .
  read_only: true
  cap_drop: [ALL]
  # For any other TINFIELD_ variable that is set there, such as those for mail.
  env_file:
    - path: .env
      required: false
  environment:
    TINFIELD_LISTEN: 0.0.0.0:8080
    TINFIELD_DATABASE: postgres://tinfield@postgres/tinfield
    TINFIELD_PUBLIC_URL: https://${TINFIELD_DOMAIN:?set it in .env, to a name such as war.example.org}/
    # A server's port is not published, and Caddy discards what a client says of its own address.
    TINFIELD_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    TINFIELD_LOG_FORMAT: json
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env, to a long random text}
  networks: [front, back]
  depends_on:
    postgres:
      condition: service_healthy
  healthcheck:
    test: [CMD, tinfield, health]
    interval: 10s
    timeout: 25s
    start_period: 30s

services:
  one: *server
  two: *server

  postgres:
    <<: *service
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: tinfield
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, to a long random text}
    volumes: ["battles:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      # By TCP, since a new database first runs on its socket alone and then starts again.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tinfield]
      interval: 5s
      start_period: 60s

  caddy:
    <<: *service
    image: caddy:2-alpine
    environment:
      TINFIELD_DOMAIN: ${TINFIELD_DOMAIN:?set it in .env, to a name such as war.example.org}
      TINFIELD_SERVERS: one:8080 two:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: [front]
    depends_on:
      one:
        condition: service_healthy
      two:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s

networks:
  front:
  back:
    internal: true

volumes:
  battles:
  certificates:
