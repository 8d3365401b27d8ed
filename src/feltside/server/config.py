"""What the operator decides."""

from dataclasses import dataclass
from typing import Final

DEFAULT_PORT: Final = 8021


@dataclass(frozen=True, kw_only=True)
class Config:
    port: int = DEFAULT_PORT
    lan: bool = False
    lan_can_change: bool = False
    """Whether the owner may switch `lan` while the server runs."""
    public_url: str | None = None
    create_key: str | None = None
    rate_limits: bool = True
    max_storage_mb: int = 2048
    max_simulation_rounds: int = 200_000_000
    """0 turns simulations over HTTP off."""
    retention_days: int | None = None
