"""Reading a replay as its reader does, and scenarios to make one from."""

from html.parser import HTMLParser

# Would be a script, a picture, a link, an entity and a template's tag, if anything took it for more than text.
MARKUP = "</script><img src=x> [a](//b.test) **c** &amp; ${1+1} <%d%>"
MARKUP_NAME = '</script><b>*x*</b>"&lt;'


class Read(HTMLParser):
    """A file's text, and its elements with their attributes."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._pieces = [], []
        self.feed(html)
        self.text = "".join(self._pieces)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        if not self.cdata_elem:
            self._pieces.append(data)

    def all(self, tag):
        return [attributes for name, attributes in self.elements if name == tag]

    @property
    def pages(self):
        return [each["class"].removeprefix("page ") for each in self.all("section")]


def duel(rounds=3, first="Anna", **more):
    """Nobody attacks, so it lasts."""
    fighters = [{"name": first, "side": "Blue"}, {"name": "Hans", "side": "Red"}]
    steps = [{"orders": {"Hans": "evade 2, shield 1"}} for _ in range(rounds)]
    return {"system": "aerial", "title": "Over the river", "fighters": fighters, "steps": steps, **more}
