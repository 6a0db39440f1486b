"""What load.py compares with: a bare route, on the server's stack, that commits one row."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI, Request, Response

from kockice.tables.storage.database import connect, is_sqlite, migrate
from kockice.web.hosting.server import collect_garbage_seldom

ROWS = sa.Table("baseline", sa.MetaData(), sa.Column("body", sa.Text))


def make_app(engine: sa.Engine) -> FastAPI:
    app = FastAPI()
    # SQLite is fastest with one writer; PostgreSQL gets the whole pool of connections.
    writers = ThreadPoolExecutor(1 if is_sqlite(engine) else engine.pool.size())

    def commit(body: bytes) -> None:
        with engine.begin() as connection:
            connection.execute(ROWS.insert(), {"body": body.decode()})

    @app.post("/rows")
    async def add_row(request: Request) -> Response:
        await asyncio.get_running_loop().run_in_executor(writers, commit, await request.body())
        return Response(b"{}", media_type="application/json")

    @app.get("/healthz")
    async def health() -> bool:
        return True

    return app


if __name__ == "__main__":
    engine = connect(sys.argv[2])
    migrate(engine)
    ROWS.create(engine, checkfirst=True)
    collect_garbage_seldom()
    uvicorn.run(make_app(engine), port=int(sys.argv[1]), log_level="warning", backlog=2048)
