"""Adds individual raters and their answers to a store, and erases them again.

Unlike a show, any number of ballot boxes may have one store open, even while a show runs. Answers
that arrive together share one write to the disk (group commit), so a crowd waits little longer
than one person does.
"""

import hmac
import os
import re
import secrets
import sqlite3
import time
import unicodedata
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

from pref_learning.history.log import Log
from pref_learning.history.records import Choice, PairedAnswer, PlayedPair, Rater
from pref_learning.history.rows import (
    find_rater,
    insert_choice,
    insert_paired_answer,
    insert_rater,
    repertoire_number,
)
from pref_learning.history.schema import StoreError, as_store_errors
from pref_learning.history.store import open_file, open_for_writing, transaction

RaterRecord = Rater | Choice | PairedAnswer

_HASH_DIGITS = 32
"""Hexadecimal digits kept of a hash. At 128 bits, no two people share one."""
_CODE_DIGITS = 10
"""Hexadecimal digits in a completion code: few enough to type, and too many to guess."""
_REST = 0.002
"""Seconds between two commits, in which a show or a report can take its turn at the file."""
_WHOLE_NUMBER = re.compile(r"0*([0-9]+)(?:[.,]0+)?")


def plain_id(participant: str) -> str:
    """An id in the form that survives a spreadsheet, which turns 007 into 7, or 7 into 7.0."""
    text = unicodedata.normalize("NFC", participant.strip())
    return number[1] if (number := _WHOLE_NUMBER.fullmatch(text)) else text


class UnknownRaterError(StoreError):
    """An answer from a rater who is not in the store, as after a withdrawal."""


class BallotBox:
    """Writes raters' records to a store, which it creates if need be. Threads may share it."""

    def __init__(self, path: str | Path, *, simulated: bool = False) -> None:
        self.path = Path(path)
        with as_store_errors(self.path):
            os.close(open_file(self.path))
            self._database, log = open_for_writing(self.path, simulated, None, envelopes=False)
            with transaction(self._database):
                new_salt = secrets.token_hex()
                self._database.execute("UPDATE store SET salt = ? WHERE salt IS NULL", (new_salt,))
                self._salts = self._read_salts()
        self.log: Log = log
        """What the store held when it was opened."""
        self._held = {rater.id for rater in log.raters}
        self._waiting: SimpleQueue[tuple[RaterRecord, Future[bool]]] = SimpleQueue()
        self._writer = ThreadPoolExecutor(1, "ballot_box")
        self._last_repertoire: tuple[tuple[PlayedPair, ...], int | None] = ((), None)

    def keyed_hash(self, purpose: str, text: str) -> str:
        """An HMAC-SHA-256 under the store's secret salt. No two purposes share any hash."""
        return _keyed_hash(self._salts[0], purpose, text)

    def rater_id(self, participant: str) -> str:
        """The salted hash that stands for a participant's id in this store.

        Someone who came from a joined store keeps the hash that they had there.
        """
        hashes = self._hashes("participant", plain_id(participant))
        return next((each for each in hashes if each in self._held), hashes[0])

    def completion_code(self, rater: str) -> str:
        """The code for the rater with this id. They can withdraw by it, and no export shows it."""
        return self._codes(rater)[0]

    def find(self, typed: str) -> set[str]:
        """The raters in `log` whom a participant's id, a code or an exported id stands for.

        There are several if one person answered in several stores that were then joined.
        """
        names = self._names(typed)
        return {each for each in self._held if names & {each, *self._codes(each)}}

    def holds(self, rater: str) -> "Future[bool]":
        """Whether the rater is in the store now. Another command may have erased them."""
        return self._writer.submit(self._holds, rater)

    def submit(self, record: RaterRecord) -> "Future[bool]":
        """Queue a record without waiting. The future is done once the record is on the disk.

        Its result is False if the record was there already, so a retry counts once and the first
        answer stands. If nothing was written, the future raises a `StoreError`.
        """
        future: Future[bool] = Future()
        future.set_running_or_notify_cancel()  # An answer is kept even if its sender has gone.
        self._waiting.put((record, future))
        self._writer.submit(self._commit_waiting)
        return future

    def add_all(self, records: Iterable[RaterRecord], *, amend: bool = False) -> list[bool]:
        """Commit all of these records or none, and say which of them were new.

        With `amend`, a rater who is there already takes the given tag and repertoire.
        """
        return self._writer.submit(self._commit, list(records), amend).result()

    def erase(self, rater: str) -> None:
        """Remove a rater and all their answers, and rewrite the file so that no trace is left.

        Only marks stay, by which `has_withdrawn` knows their id or code if it is offered again.
        """
        self._writer.submit(self._erase, rater).result()

    def has_withdrawn(self, typed: str) -> bool:
        """Whether a participant's id, a code or an exported id is that of an erased rater."""
        marks = [mark for name in self._names(typed) for mark in self._hashes("withdrawn", name)]
        return self._writer.submit(self._has_any_mark, marks).result()

    def adopt_secrets(self, other: "BallotBox") -> None:
        """Take another store's salts and marks, so that its people's ids and codes work here."""
        marks = other._writer.submit(other._select, "SELECT mark FROM withdrawals").result()
        self._writer.submit(self._adopt, other._salts, marks).result()

    def close(self) -> None:
        """Commit whatever is still queued, and let go of the file."""
        with closing(self._database):
            self._writer.shutdown()

    def __enter__(self) -> "BallotBox":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read_salts(self) -> list[str]:
        """The store's own, and then those of the stores that have been joined to it."""
        ((salts,),) = self._select("SELECT salt FROM store")
        return salts.split()

    def _hashes(self, purpose: str, text: str) -> list[str]:
        return [_keyed_hash(salt, purpose, text) for salt in self._salts]

    def _codes(self, rater: str) -> list[str]:
        return [each[:_CODE_DIGITS].upper() for each in self._hashes("code", rater)]

    def _names(self, typed: str) -> set[str]:
        """The raters' ids and the code that this may mean."""
        bare = re.sub(r"[\s-]", "", typed)
        return {bare.lower(), bare.upper(), *self._hashes("participant", plain_id(typed))}

    def _commit_waiting(self) -> None:
        if batch := [self._waiting.get() for _ in range(self._waiting.qsize())]:
            self._commit_batch(batch)
            time.sleep(_REST)

    def _commit_batch(self, batch: list[tuple[RaterRecord, "Future[bool]"]]) -> None:
        """Settle each record's future. One bad record does not take the others with it."""
        try:
            were_new = self._commit([record for record, _ in batch])
        except Exception as error:  # It is raised again to whoever waits for the future.
            is_fault_of_file = isinstance(error.__cause__, (OSError, sqlite3.OperationalError))
            for record, future in batch:
                if len(batch) == 1 or is_fault_of_file:
                    future.set_exception(error)
                else:
                    self._commit_batch([(record, future)])
        else:
            for (_, future), is_new in zip(batch, were_new, strict=True):
                future.set_result(is_new)

    def _commit(self, records: list[RaterRecord], amend: bool = False) -> list[bool]:
        try:
            with as_store_errors(self.path), transaction(self._database):
                return [self._insert(record, amend) for record in records]
        except BaseException:
            self._last_repertoire = ((), None)  # Its row may have been rolled back.
            raise

    def _insert(self, record: RaterRecord, amend: bool) -> bool:
        if isinstance(record, Rater):
            # A survey's raters all have one repertoire, which is slow to look up.
            if record.repertoire != self._last_repertoire[0]:
                number = repertoire_number(self._database, record.repertoire)
                self._last_repertoire = (record.repertoire, number)
            number = self._last_repertoire[1]
            if amend:
                statement = "UPDATE raters SET tag = ?, repertoire = ? WHERE id = ?"
                self._database.execute(statement, (record.tag, number, record.id))
            return insert_rater(self._database, record, number)
        if not find_rater(self._database, record.rater or ""):
            raise UnknownRaterError(f"{self.path}: the answer's rater is not in the store")
        if isinstance(record, PairedAnswer):
            if sorted((*record.votes, record.ties)) != [0, 0, 1]:
                raise StoreError(f"{self.path}: a rater gives exactly one answer")
            return insert_paired_answer(self._database, record)
        if record.first.label != record.second.label or record.first.motion == record.second.motion:
            raise StoreError(f"{self.path}: a choice is between two motions of one label")
        return insert_choice(self._database, record)

    def _erase(self, rater: str) -> None:
        with as_store_errors(self.path):
            # This overwrites the rows with zeros in the same commit that deletes them.
            self._database.execute("PRAGMA secure_delete = ON").fetchall()
            with transaction(self._database):
                self._database.execute("DELETE FROM raters WHERE id = ?", (rater,))
                names = (rater, *self._codes(rater))
                self._add_marks([(self.keyed_hash("withdrawn", name),) for name in names])
            # Earlier writes may have left copies of the rows in the unused parts of pages.
            self._database.execute("VACUUM")

    def _adopt(self, salts: list[str], marks: list[tuple[str]]) -> None:
        with as_store_errors(self.path), transaction(self._database):
            self._salts = list(dict.fromkeys([*self._read_salts(), *salts]))
            self._database.execute("UPDATE store SET salt = ?", (" ".join(self._salts),))
            self._add_marks(marks)

    def _add_marks(self, marks: list[tuple[str]]) -> None:
        self._database.executemany("INSERT OR IGNORE INTO withdrawals VALUES (?)", marks)

    def _has_any_mark(self, marks: list[str]) -> bool:
        places = ", ".join("?" * len(marks))
        return bool(self._select(f"SELECT 1 FROM withdrawals WHERE mark IN ({places})", *marks))

    def _holds(self, rater: str) -> bool:
        return bool(self._select("SELECT 1 FROM raters WHERE id = ?", rater))

    def _select(self, query: str, *values: str) -> list[tuple[str]]:
        with as_store_errors(self.path):
            return self._database.execute(query, values).fetchall()


def _keyed_hash(salt: str, purpose: str, text: str) -> str:
    message = f"{purpose}:{text}".encode(errors="surrogatepass")
    return hmac.new(salt.encode(), message, "sha256").hexdigest()[:_HASH_DIGITS]
