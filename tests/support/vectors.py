"""The test vectors of docs/export.md."""

import json
import re
from pathlib import Path

_DOC = (Path(__file__).parents[2] / "docs" / "export.md").read_text(encoding="utf-8")
VECTORS = json.loads(re.search(r"```json\n(.*?)```", _DOC, re.DOTALL)[1])
