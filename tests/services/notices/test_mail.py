"""The way of one mail, through a real SMTP server."""

import pytest

from services.notices.errors import Undelivered
from services.notices.mail import Mail, mail_address, queue_mail
from services.notices.smtp import send_mail
from services.play.errors import Malformed
from services.settings import Settings
from services.store.keys import AGENDA
from tests.support.hall import dump, eventually
from tests.support.mail import MailServer

ANN = "ann@example.org"


async def test_a_queued_mail_is_tried_again_and_then_forgotten(real_site):
    def later():
        real_site.clock.skip(1)
        return smtp.to(ANN)

    with MailServer() as smtp:
        smtp.refusals = ["451 Not now"]
        await queue_mail(real_site.store(), Mail(ANN, "Hello", "A line\n"), real_site.clock())
        await real_site.worker(smtp_url=smtp.url, public_url="https://games.example.org")
        (mail,) = await eventually(later)
        await eventually(lambda: not real_site.redis.exists(AGENDA))
    assert (smtp.asked, len(smtp.mails)) == (2, 1)
    assert (mail["Subject"], mail.get_content()) == ("Hello", "A line\n")
    assert mail["From"] == "Meadhall <meadhall@games.example.org>"
    assert ANN not in str(dump(real_site.redis))


@pytest.mark.parametrize(
    "name", ["<b>x</b>", "O'Neil, Jr", "Þór 🐦" * 20, "=?utf-8?q?a=0ABcc:_x?=", "a " * 90 + "b"]
)
async def test_any_text_arrives_as_it_was_written(name):
    link = "https://games.example.org/" + "x" * 200
    with MailServer() as smtp:
        await send_mail(Settings(smtp_url=smtp.url), Mail(ANN, f"To {name}", f"{name}\n.\n", link))
    (mail,) = smtp.to(ANN)
    assert (mail["Subject"], mail.get_content()) == (f"To {name}", f"{name}\n.\n")
    assert mail.get_content_type() == "text/plain"
    assert ("List-Unsubscribe", f"<{link}>") in mail.raw_items()
    assert "Bcc" not in mail


@pytest.mark.parametrize(("answer", "lasting"), [("451 Later", False), (f"550 No {ANN}", True)])
async def test_a_refusal_says_whether_to_try_again_and_quotes_nothing(answer, lasting):
    with MailServer() as smtp, pytest.raises(Undelivered) as raised:
        smtp.refusals = [answer]
        await send_mail(Settings(smtp_url=smtp.url), Mail(ANN, "Hello", "Text"))
    assert raised.value.lasting is lasting
    assert ANN not in str(raised.value)


async def test_a_password_goes_in_the_clear_only_if_the_operator_says_so():
    logins = []

    def check(mechanism, login, password):
        logins.append((login, password))
        return True

    with MailServer(auth_callback=check, auth_require_tls=False) as smtp:
        url = f"smtp://hall:p%40ss@127.0.0.1:{smtp.port}"
        with pytest.raises(Undelivered):
            await send_mail(Settings(smtp_url=url), Mail(ANN, "Hello", "Text"))
        assert not logins
        await send_mail(Settings(smtp_url=f"{url}?tls=off"), Mail(ANN, "Hello", "Text"))
    assert (logins, len(smtp.mails)) == ([(b"hall", b"p@ss")], 1)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "ann", "@example.org", "ann@", "a@b..c", "a b@c.org", "a" * 250 + "@b.org"),
        *("a@b.org, c@d.org", "a@b.org\nBcc: c@d.org", "Ann <a@b.org>", "=?utf-8?q?a?=@b.org"),
    ],
)
def test_only_one_bare_address_is_taken(typed):
    with pytest.raises(Malformed, match="mail address"):
        mail_address(typed)


def test_an_address_is_tidied():
    assert mail_address(" O'Neil+x@Bücher.Example ") == "O'Neil+x@xn--bcher-kva.example"
