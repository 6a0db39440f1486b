"""Starting and stopping all that keeps the tables going in one process."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from kockice.tables.server.opponents import Opponents, Think
from kockice.tables.server.store import TableStore
from kockice.tables.storage.async_log import AsyncLog
from kockice.tables.storage.database import connect_to_serve, migrate
from kockice.tables.storage.log import ChangeLog
from kockice.tables.storage.notifications import Notification, listen


@asynccontextmanager
async def open_store(database: str, think: Think, pace: float) -> AsyncIterator[TableStore]:
    engine = connect_to_serve(database)
    await asyncio.to_thread(migrate, engine)
    store = TableStore(AsyncLog(ChangeLog(engine)))
    loop, stop = asyncio.get_running_loop(), threading.Event()

    def tell(changed: Notification) -> None:
        loop.call_soon_threadsafe(store.notice, changed)

    listener = threading.Thread(target=listen, args=(engine, tell, stop), daemon=True)
    listener.start()
    duties = [store.keep_watchers_current(), Opponents(store, think, pace).watch_over()]
    tasks = list(map(asyncio.create_task, duties))
    try:
        yield store
    finally:
        stop.set()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await asyncio.to_thread(listener.join, 3)
        store.log.close()
        engine.dispose()
