FROM node:22-bookworm-slim AS pack
WORKDIR /checkout
COPY . .
RUN mkdir /packed && npm pack --pack-destination /packed

FROM node:22-bookworm-slim
# Temporal's worker trusts the system's certificate authorities, and this image has none.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=pack,source=/packed,target=/packed \
  npm install --global --no-audit --no-fund /packed/countonce-*.tgz \
  && npm cache clean --force
ENV NODE_ENV=production COUNTONCE_INSTALL=never
# The image's `node` account. A number lets Kubernetes see that it is not root.
USER 1000:1000
WORKDIR /home/node
ENTRYPOINT ["countonce"]
CMD ["--help"]
