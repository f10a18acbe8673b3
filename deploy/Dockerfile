# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/meadhall UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never UV_NO_CACHE=1
RUN pip install --no-cache-dir "uv==0.13.*"
WORKDIR /source

# Dependencies come first, so that a change to the code reuses their layer.
# The image uses a Redis beside it, so it leaves out the installer that fetches one.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-package py-rattler --no-install-project
COPY README.md LICENSE ./
COPY domain domain
COPY projections projections
COPY services services
RUN uv sync --locked --no-dev --no-install-package py-rattler --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin meadhall \
 && install -d -o meadhall -m 700 /backups
COPY --from=build /opt/meadhall /opt/meadhall
ENV PATH=/opt/meadhall/bin:$PATH MEADHALL_HOST=0.0.0.0
USER 10001
EXPOSE 8000
CMD ["meadhall", "gateway"]
