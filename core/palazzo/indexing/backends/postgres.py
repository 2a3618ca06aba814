"""A table in PostgreSQL with pgvector. It needs the extra `pgvector`."""

from collections.abc import Iterator
from typing import Any

import psycopg
from pgvector.psycopg import register_vector
from psycopg import errors, sql

from palazzo.base.messages import Message
from palazzo.indexing.backends.base import CALL_SECONDS, CONNECT_SECONDS, BackendFailure
from palazzo.indexing.vector_table import Ids
from palazzo.models.embedder import Vectors

IDS_PER_PAGE = 100_000
# pgvector's index returns no more rows than its search is wide, and this is the widest that it allows.
MAX_SEARCH_WIDTH = 1000
# The most dimensions that HNSW indexes. SQLite holds vectors at half precision, so `halfvec` loses nothing.
INDEXED_DIMENSIONS = {"vector": 2000, "halfvec": 4000}


class PostgresBackend:
    def __init__(self, address: str, collection: str, key: str | None) -> None:
        self._address, self._name, self._password = address, collection, key
        self._connection: psycopg.Connection[Any] | None = None

    def upsert(self, ids: Ids, vectors: Vectors) -> None:
        if not self._exists():
            self._create(vectors.shape[1])
        insert = "INSERT INTO {} VALUES (%s, %b) ON CONFLICT (id) DO UPDATE SET embedding = excluded.embedding"
        with self._db().transaction(), self._db().cursor() as cursor:
            cursor.executemany(self._on_table(insert), zip(ids.tolist(), vectors, strict=True))

    def nearest(self, query: Vectors, count: int) -> list[int]:
        self._db().execute("SELECT set_config('hnsw.ef_search', %s, false)", [str(min(count + 100, MAX_SEARCH_WIDTH))])
        return self._ids("SELECT id FROM {} ORDER BY embedding <#> %b LIMIT %s", query, count)

    def id_pages(self) -> Iterator[list[int]]:
        after, select = 0, "SELECT id FROM {} WHERE id > %s ORDER BY id LIMIT %s"
        while self._exists() and (page := self._ids(select, after, IDS_PER_PAGE)):
            yield page
            after = page[-1]

    def remove(self, ids: Ids) -> None:
        self._db().execute(self._on_table("DELETE FROM {} WHERE id = ANY(%s)"), [ids.tolist()])

    def destroy(self) -> None:
        self._db().execute(self._on_table("DROP TABLE IF EXISTS {}"))

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _create(self, dimensions: int) -> None:
        """Create the table, with an index if pgvector has one for so many dimensions. `halfvec` came in its 0.7."""
        db, kind = self._db(), "vector"
        if dimensions > INDEXED_DIMENSIONS[kind] and db.execute("SELECT to_regtype('halfvec')").fetchone() != (None,):
            kind = "halfvec"
        columns = f"id bigint PRIMARY KEY, embedding {kind}({dimensions}) NOT NULL"
        try:
            with db.transaction():
                db.execute(self._on_table(f"CREATE TABLE {{}} ({columns})"))
                if dimensions <= INDEXED_DIMENSIONS[kind]:
                    db.execute(self._on_table(f"CREATE INDEX ON {{}} USING hnsw (embedding {kind}_ip_ops)"))
        except errors.InsufficientPrivilege as error:
            raise BackendFailure(Message("vector_store.cannot_create_table")) from error

    def _exists(self) -> bool:
        return self._db().execute("SELECT to_regclass(%s)", [self._name]).fetchall() != [(None,)]

    def _ids(self, select: str, *parameters: object) -> list[int]:
        return [number for (number,) in self._db().execute(self._on_table(select), parameters)]

    def _on_table(self, statement: str) -> sql.Composed:
        return sql.SQL(statement).format(sql.Identifier(self._name))

    def _db(self) -> psycopg.Connection[Any]:
        if self._connection is None:
            db = self._connection = self._connect()
            db.execute("SELECT set_config('statement_timeout', %s, false)", [f"{CALL_SECONDS}s"])
            try:
                db.execute("CREATE EXTENSION IF NOT EXISTS vector")
            except (errors.InsufficientPrivilege, errors.FeatureNotSupported, errors.UndefinedFile) as error:
                raise BackendFailure(Message("vector_store.no_pgvector")) from error
            register_vector(db)
        return self._connection

    def _connect(self) -> psycopg.Connection[Any]:
        try:
            return psycopg.connect(
                self._address,
                password=self._password,
                autocommit=True,
                connect_timeout=CONNECT_SECONDS,
                keepalives_idle=CALL_SECONDS,
                tcp_user_timeout=CALL_SECONDS * 1000,
            )
        except psycopg.OperationalError as error:
            # libpq gives a failure to connect no SQLSTATE, only its text.
            if "password" in str(error):
                raise BackendFailure(Message("vector_store.wrong_key")) from error
            if "does not exist" in str(error):
                raise BackendFailure(Message("vector_store.no_such_database")) from error
            raise BackendFailure(Message("vector_store.unreachable")) from error
