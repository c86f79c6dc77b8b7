"""Discord's limits, held against the requests themselves: SimCord accepts some that Discord refuses."""

from collections import Counter

ROW, BUTTON, SELECT, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18


def size(text):
    """In UTF-16 units, the strictest way to count."""
    return len((text or "").encode("utf-16-le")) // 2


def problems(payload):
    """What Discord would refuse in one request's body, each as a short text."""
    body = payload.get("data") or payload
    yield from _within("content", body.get("content"), 2000)
    yield from _within("nonce", str(body.get("nonce") or ""), 25)
    yield from _counted("attachments", body.get("attachments") or (), 10)
    for attachment in body.get("attachments") or ():
        yield from _within("alt text", attachment.get("description"), 1024)
    yield from _counted("choices", body.get("choices", ()), 25)
    for choice in body.get("choices", ()):
        yield from _within("choice name", choice["name"], 100, least=1)
        yield from _within("choice value", choice["value"], 100)
    rows = body.get("components") or ()
    if "title" in body:
        yield from _within("modal title", body["title"], 45, least=1)
        yield from _within("modal custom_id", body["custom_id"], 100, least=1)
    yield from _counted("rows", rows, 5, least=int("title" in body))
    controls = [each for row in rows for each in row.get("components") or [row["component"]]]
    yield from _unique("custom_id", [each["custom_id"] for each in controls if "custom_id" in each])
    for row in rows:
        if row["type"] == LABEL:
            yield from _within("box label", row["label"], 45, least=1)
        else:
            buttons = all(each["type"] == BUTTON for each in row["components"])
            yield from _counted("controls in a row", row["components"], 5 if buttons else 1)
    for control in controls:
        yield from _control(control)


def _control(control):
    yield from _within("custom_id", control.get("custom_id"), 100)
    if control["type"] == BUTTON:
        yield from _within("button label", control["label"], 80, least=1)
    elif control["type"] == SELECT:
        options = control["options"]
        yield from _within("placeholder", control.get("placeholder"), 150)
        yield from _counted("options", options, 25, least=1)
        yield from _counted("chosen options", [each for each in options if each.get("default")], 1)
        yield from _unique("option value", [each["value"] for each in options])
        for option in options:
            yield from _within("option label", option["label"], 100, least=1)
            yield from _within("option value", option["value"], 100, least=1)
            yield from _within("option description", option.get("description"), 100)
    elif control["type"] == TEXT_INPUT:
        yield from _counted("characters allowed in a box", range(control["max_length"]), 4000, least=1)
        yield from _within("box text", control.get("value"), control["max_length"])


def _within(what, text, most, least=0):
    if size(text) > most or len((text or "").strip()) < least:
        yield f"{what} of {size(text)}: {text[:120]}"


def _counted(what, things, most, least=0):
    if not least <= len(things) <= most:
        yield f"{len(things)} {what}"


def _unique(what, values):
    yield from (f"{what} repeated: {value}" for value, count in Counter(values).items() if count > 1)
