import re
from collections import Counter

from tests.helpers import ROOT


def test_a_class_name_has_one_meaning():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    names = Counter(re.findall(r"^class ([A-Z]\w+)", source, re.MULTILINE))
    assert [name for name, uses in names.items() if uses > 1] == []
