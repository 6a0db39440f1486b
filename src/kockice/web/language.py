"""Which language a request is answered in."""

from starlette.requests import HTTPConnection

from kockice.words.catalogue import Words
from kockice.words.languages import match_language


def words_for(connection: HTTPConnection) -> Words:
    """The language of ?lang=, else the first that we speak of the browser's, else English."""
    accepted = connection.headers.get("accept-language", "").split(",")
    tags = [connection.query_params.get("lang", ""), *(each.partition(";")[0] for each in accepted)]
    return Words(next(filter(None, map(match_language, filter(None, tags))), "en"))
