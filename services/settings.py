"""What an operator chooses for gateways and workers. Each field is a flag of the same name."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Settings:
    public_url: str | None = None
    smtp_url: str | None = None
    """Without it, no mail is offered."""
    mail_from: str | None = None
    rate_limits: bool = True
