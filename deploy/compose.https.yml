# Added to docker-compose.yml, this serves the public URL with a certificate that Caddy gets itself.
services:
  proxy:
    environment:
      SITE: ${MEADHALL_PUBLIC_URL:?Set MEADHALL_PUBLIC_URL in .env}
    ports:
      - 80:80
      - 443:443
