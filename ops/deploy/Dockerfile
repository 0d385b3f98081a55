# From the project's folder: docker build -f ops/deploy/Dockerfile -t daftar .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# The image holds what the package holds, with the locked dependencies.
RUN npm pack && mkdir /app && tar -xzf daftar-*.tgz -C /app --strip-components=1 \
    && cp package-lock.json /app && cd /app && npm ci --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/ops/daftar.js /usr/local/bin/daftar && install -d -o node -g node -m 700 /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((response) => process.exit(response.ok ? 0 : 1))"]
CMD ["daftar", "start"]
