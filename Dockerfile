FROM python:3.13-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY scoring scoring
COPY app app
RUN python -m venv /opt/suanfan \
    && /opt/suanfan/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim-bookworm
COPY --from=build /opt/suanfan /opt/suanfan
ENV PATH=/opt/suanfan/bin:$PATH \
    SUANFAN_HOST=0.0.0.0 \
    SUANFAN_PORT=8000
USER 65534:65534
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python", "-m", "suanfan.app.server.health"]
CMD ["suanfan", "serve"]
