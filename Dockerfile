FROM python:3.12-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/sealed-orders \
    && /opt/sealed-orders/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.12-slim
# A new named volume takes its owner from this folder.
RUN useradd --uid 10001 --no-create-home --home-dir /data bot && install -d -o bot -g bot /data
COPY --from=build /opt/sealed-orders /opt/sealed-orders
ENV PATH=/opt/sealed-orders/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    DATABASE_URL=sqlite:////data/sealed-orders.db
USER bot
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m --retries=3 CMD ["sealed-orders", "health"]
ENTRYPOINT ["sealed-orders"]
CMD ["run", "--no-demo"]
