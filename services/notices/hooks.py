"""A notice in each webhook's own format. A name never becomes markup or a mention."""

import base64
import re
from html import escape

import msgspec

from services.notices.contact import Contact
from services.notices.egress import Post
from services.notices.notice import Notice

MENTIONS = {"discord": re.compile(r"[0-9]{5,24}"), "slack": re.compile(r"[UW][A-Z0-9]{4,20}")}
"""The ids by which a player can be called in a shared channel."""

_DISCORD_MARKUP = re.compile(r"[\\*_~|`<>@#:\[\]-]")
_DISCORD_LIMIT = 2000
_NO_PREVIEWS = 1 << 2


def hook_post(contact: Contact, notice: Notice) -> Post:
    if contact.kind == "ntfy":
        title = base64.b64encode(notice.title.encode()).decode()
        headers = {
            "Content-Type": "text/plain; charset=utf-8",
            "Title": f"=?UTF-8?B?{title}?=",
            "Click": notice.url,
        }
        return Post(contact.address, headers, notice.text().encode())
    body: object
    if contact.kind == "discord":
        body = _discord(notice, contact.mention)
    elif contact.kind == "slack":
        body = _slack(notice, contact.mention)
    else:
        body = {
            "title": notice.title,
            "text": notice.text(),
            "url": notice.url,
            "items": notice.items,
        }
    return Post(contact.address, {"Content-Type": "application/json"}, msgspec.json.encode(body))


def _discord(notice: Notice, mention: str | None) -> object:
    def plain(text: str) -> str:
        return _DISCORD_MARKUP.sub(r"\\\g<0>", text)

    items = [msgspec.structs.replace(item, text=plain(item.text)) for item in notice.items]
    heading = (f"<@{mention}> " if mention else "") + f"**{plain(notice.title)}**"
    content = f"{heading}\n{msgspec.structs.replace(notice, items=items).text()}"
    return {
        "content": content[:_DISCORD_LIMIT],
        "allowed_mentions": {"parse": [], "users": [mention] if mention else []},
        "flags": _NO_PREVIEWS,
    }


def _slack(notice: Notice, mention: str | None) -> object:
    def section(kind: str, text: str, **more: bool) -> object:
        return {"type": "section", "text": {"type": kind, "text": text, **more}}

    call = f"<@{mention}> " if mention else ""
    blocks = [section("plain_text", notice.title, emoji=False)]
    for url in dict.fromkeys(item.url for item in notice.items):
        lines = "\n".join(item.text for item in notice.items if item.url == url)
        link = f"{call}<{url}|Open in Meadhall>"
        blocks += [section("plain_text", lines, emoji=False), section("mrkdwn", link)]
    text = call + escape(notice.title, quote=False)
    return {"text": text, "mrkdwn": False, "blocks": blocks, "unfurl_links": False}
