"""Why a request about a table can fail, other than by a rule. Each message is for the sender."""


class Rejected(Exception):
    rule: str | None = None


class Malformed(Rejected):
    pass


class NotIdentified(Rejected):
    pass


class NotYours(Rejected):
    pass


class NotFound(Rejected):
    pass


class Conflict(Rejected):
    """The request is sound, but not for the table as it stands."""


class StalePrompt(Conflict):
    rule = "TBL-2.2"


class TableFull(Conflict):
    rule = "TBL-1.2"
