"""Starting and stopping all that keeps the tables going in one process."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from kockice.tables.clerk import Clerk
from kockice.tables.database import connect_to_serve, migrate
from kockice.tables.hall import Hall
from kockice.tables.news import News, listen
from kockice.tables.opponents import Opponents, Think
from kockice.tables.store import Store


@asynccontextmanager
async def open_hall(database: str, think: Think, pace: float) -> AsyncIterator[Hall]:
    engine = connect_to_serve(database)
    await asyncio.to_thread(migrate, engine)
    hall = Hall(Clerk(Store(engine)))
    loop, stop = asyncio.get_running_loop(), threading.Event()

    def tell(news: News) -> None:
        loop.call_soon_threadsafe(hall.hear, news)

    listener = threading.Thread(target=listen, args=(engine, tell, stop), daemon=True)
    listener.start()
    duties = [hall.keep_watchers_current(), Opponents(hall, think, pace).watch_over()]
    tasks = list(map(asyncio.create_task, duties))
    try:
        yield hall
    finally:
        stop.set()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await asyncio.to_thread(listener.join, 3)
        hall.clerk.close()
        engine.dispose()
