"""Reading a postgresql:// URL, with complaints that never quote its password."""

import re
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from feltside.storage.drivers.driver import StoreError


def _is_known(option: str) -> bool:
    try:
        conninfo_to_dict(f"postgresql://?{option}=true")
    except psycopg.Error:
        return False
    return True


def read_url(url: str) -> dict[str, Any]:
    # As PostgreSQL's library reads it: a password ends at the first @, and cannot hold a slash.
    place, _, query = re.sub(r"^\w+://([^@/]*@)?", "", url).partition("?")
    options = [pair.partition("=")[0] for pair in query.split("&") if pair]
    unknown = [option for option in options if not _is_known(option)]
    if "@" in place or ("@" in query and unknown):
        # The rest of the password would be taken for a host, a port or a database, and be shown.
        raise StoreError(
            "The database URL has an @ out of place. In a password or a name, "
            "write / as %2F, @ as %40 and ? as %3F."
        )
    if unknown:
        # After a password in the query, a stray & makes a name of the password's rest.
        named = "" if "password" in options else f", `{unknown[0][:40]}`,"
        raise StoreError(
            f"The database URL has a parameter{named} that PostgreSQL does not know. Remove it."
        )
    try:
        return conninfo_to_dict(url)
    except psycopg.Error:
        raise StoreError(
            "The database URL is not a valid postgresql:// URL. In a password, write % as %25."
        ) from None
