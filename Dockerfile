FROM python:3.12-slim

# git, ssh and bubblewrap are for command tiers.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends bubblewrap git openssh-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home --home-dir /var/lib/tiergate tiergate

# The specialists service builds with "[specialists]", which adds PyTorch and its CUDA libraries: some 6 GB.
ARG EXTRAS=""
COPY . /tmp/tiergate
RUN pip install --no-cache-dir --constraint /tmp/tiergate/constraints.txt "/tmp/tiergate$EXTRAS" && rm -rf /tmp/tiergate

USER 10001
WORKDIR /var/lib/tiergate
ENV TIERGATE_HOME=/var/lib/tiergate TIERGATE_HOST=0.0.0.0
CMD ["tiergate", "serve"]
