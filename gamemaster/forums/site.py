"""Calls to one forum's site, with every failure turned into a ForumError that says whether anything was stored."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import httpx
import msgspec

from gamemaster.forums.guard import GuardedTransport, Network
from gamemaster.forums.protocol import BarredError, ForumError, RejectedError

TIMEOUT = 30  # seconds
LARGEST_ANSWER = 10_000_000  # bytes
_LONGEST_SLEEP = timedelta(seconds=60)
_MOST_TRIES = 6  # redirects and short waits, for one page

Shape = TypeVar("Shape")


@dataclass(frozen=True)
class Answer:
    path: str  # that was asked for
    status: int
    headers: httpx.Headers
    body: bytes
    doubt: type[ForumError]  # what to raise if it makes no sense

    def shaped(self, shape: type[Shape]) -> Shape:
        try:
            return msgspec.json.decode(self.body, type=shape, strict=False)
        except msgspec.ValidationError as error:
            raise self.doubt(f"The forum's answer was not as expected: {error}.") from None
        except (msgspec.DecodeError, UnicodeError):
            raise self.doubt(
                "The forum answered with a page and not with data. Check the kind of forum and the address;"
                " a bot check in front of the forum can also cause this."
            ) from None

    def part(self, name: str) -> "Answer":
        """One field of the JSON object."""
        raw = self.shaped(dict[str, msgspec.Raw]).get(name)
        if raw is None:
            raise self.doubt(f"The forum's answer was not as expected: it has no `{name}`.")
        return replace(self, body=bytes(raw))

    def field(self, name: str, shape: type[Shape]) -> Shape:
        return self.part(name).shaped(shape)

    def maybe(self, name: str, shape: type[Shape]) -> Shape | None:
        try:
            return self.field(name, shape)
        except ForumError:
            return None

    @property
    def time(self) -> datetime:
        """By the forum's clock."""
        try:
            return parsedate_to_datetime(self.headers["date"]).astimezone(UTC)
        except (KeyError, ValueError):
            return datetime.now(UTC)


class Site:
    """`refusal` turns an answer of 400 to 499 into the error to raise."""

    def __init__(
        self, base: str, headers: dict[str, str], network: Network, refusal: Callable[[Answer], ForumError]
    ) -> None:
        self._network, self._refusal = network, refusal
        transport = GuardedTransport(httpx.URL(base), network)
        # Without trust_env, since a proxy would look the host up again, out of the guard's sight.
        self.client = httpx.Client(
            base_url=base, headers=headers, transport=transport, timeout=TIMEOUT, trust_env=False
        )

    def get(self, path: str, **params: Any) -> Answer:
        request = self.client.build_request("GET", path, params=params or None)
        for _ in range(_MOST_TRIES):
            answer, onward = self._exchange(request, RejectedError)
            if onward:
                request = onward
            elif answer.status == 429 and _wait(answer) <= _LONGEST_SLEEP:
                # A read that needs more calls than a minute allows would never end if it began afresh each time.
                self._network.sleep(_wait(answer).total_seconds())
            else:
                break
        return self._checked(answer)

    def post(self, path: str, *, harmless: bool = False, may_redirect: bool = False, **body: Any) -> Answer:
        """Sent once, and never on to another address. A `harmless` one makes no post, whatever becomes of it."""
        request = self.client.build_request("POST", path, **body)
        answer, onward = self._exchange(request, RejectedError if harmless else ForumError)
        return answer if onward and may_redirect else self._checked(answer)

    def _exchange(self, request: httpx.Request, doubt: type[ForumError]) -> tuple[Answer, httpx.Request | None]:
        # No error of httpx is passed on, as its text can quote a header, and so a key.
        try:
            response = self.client.send(request, stream=True)
            try:
                body = _body_of(response, doubt)
            finally:
                response.close()
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            why = "its certificate is not valid" if "CERTIFICATE" in str(error) else "it does not answer"
            raise RejectedError(f"No connection to {request.url.host} could be made: {why}.") from None
        except httpx.TimeoutException:
            raise doubt(f"The forum did not answer within {TIMEOUT} seconds.") from None
        except (httpx.HTTPError, httpx.InvalidURL):
            raise doubt("The connection to the forum broke before it had answered.") from None
        return Answer(request.url.path, response.status_code, response.headers, body, doubt), response.next_request

    def _checked(self, answer: Answer) -> Answer:
        if answer.status == 429:
            raise BarredError("The forum asks us to make fewer calls.", _wait(answer))
        if 400 <= answer.status < 500:
            raise self._refusal(answer)
        if answer.status >= 300:
            raise answer.doubt(f"The forum failed, with HTTP status {answer.status}.")
        return answer


def _body_of(response: httpx.Response, doubt: type[ForumError]) -> bytes:
    body, end = bytearray(), time.monotonic() + TIMEOUT
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > LARGEST_ANSWER or time.monotonic() > end:
            raise doubt("The forum's answer went on for too long.")
    return bytes(body)


def _wait(answer: Answer) -> timedelta:
    asked = answer.headers.get("retry-after", "")
    seconds = float(asked) if re.fullmatch(r"\d{1,9}(\.\d+)?", asked) else 60
    return timedelta(seconds=min(max(seconds, 1), 86_400))
