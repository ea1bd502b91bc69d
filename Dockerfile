FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
# No dependency needs its install script, and the embedding runtime's would fetch GPU libraries.
# That runtime also comes with every platform's binaries, of which one is kept.
RUN npm install --prefix /opt/memwarden --ignore-scripts --no-audit --no-fund /tmp/memwarden-*.tgz \
  && find /opt/memwarden/node_modules/onnxruntime-node/bin -mindepth 3 -maxdepth 3 \
    ! -path "*/linux/$(node -p process.arch)" -exec rm -r {} +

FROM node:22-bookworm-slim
COPY --from=build /opt/memwarden /opt/memwarden
RUN ln -s /opt/memwarden/node_modules/.bin/memwarden /usr/local/bin/memwarden \
  && install -d -o node -g node -m 700 /data
ENV HOST=0.0.0.0 PORT=7420 MEMWARDEN_HOME=/data
# The image's `node` user, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 7420
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/v1/health`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["memwarden"]
CMD ["serve"]
