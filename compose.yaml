# A public server: KOCKICE_NAME=dice.example.org docker compose up -d
# See docs/hosting.md.
name: kockice

services:
  kockice:
    build: .
    command: kockice serve --host 0.0.0.0 --workers ${KOCKICE_WORKERS:-2}
    restart: unless-stopped
    environment:
      # Publish no port here: whoever reaches it is believed about the visitor's address.
      FORWARDED_ALLOW_IPS: "*"
      # Passed on if they are set, in the shell or in .env.
      KOCKICE_BACKGROUND:
      KOCKICE_EFFORT:
      KOCKICE_PACE:
      KOCKICE_RATE_FACTOR:
      KOCKICE_ROOM:
    volumes:
      - games:/var/lib/kockice

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - kockice
    environment:
      KOCKICE_NAME: ${KOCKICE_NAME:?set it to the public name of the server, such as dice.example.org}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      {
        # A path holds a table's id, which lets anybody watch.
        log {
          format filter {
            wrap json
            fields {
              request>uri delete
              request>headers delete
            }
          }
        }
      }

      {$$KOCKICE_NAME} {
        reverse_proxy kockice:5656
      }

volumes:
  games:
  certificates:
