"""Users' files, however they were saved."""

import gzip
import io
import random

import pytest

from bot import files
from bot.narrative.voice import LANGUAGES, Voice
from rules.notes import Refusal
from tests.support.paths import ROOT

ENCODINGS = ["utf-8", "utf-8-sig", "cp1251", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("text", ["укл 2\nщит «два», ёж\n", "evade 2\nshield 2", "парю"])
def test_text_reads_the_same_however_it_was_saved(text, newline, encoding):
    assert files.decode(text.replace("\n", newline).encode(encoding)) == text


# Statistics alone take each of these, in one encoding or another, for other text.
SHORT_LINES = ["щит", "«да»", "ДА", "ёж", "я", "?", "ok", "12", "уклонение2щит2", "парю; Ганс 2х2"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_short_line_is_not_misread(encoding, ending):
    assert [files.decode((line + ending).encode(encoding)).rstrip() for line in SHORT_LINES] == SHORT_LINES


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_stream_gives_the_same_lines_in_any_encoding(encoding):
    stream = io.BytesIO("\r\n".join(SHORT_LINES).encode(encoding))
    assert list(files.lines(stream)) == SHORT_LINES


def test_a_stray_control_character_does_not_lose_a_lines_words():
    assert list(files.lines(io.BytesIO("щит 2\0\nпарю\n".encode()))) == ["щит 2\0", "парю"]


def test_a_line_is_given_before_the_next_is_read():
    stream = io.BytesIO("щит 2\nпарю\n".encode())
    assert next(files.lines(stream)) == "щит 2"
    assert stream.read().decode() == "парю\n"


@pytest.mark.parametrize("text", ["👍", "魔法使い", "hover ⇒ h", "# coding: cp1251\nЁж"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_unicode_is_read_whatever_it_says(text, encoding):
    assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize("length", [200, 201, 4000])
def test_binary_junk_is_refused(length):
    picture = (ROOT / "docs/round.png").read_bytes()[:length]
    for junk in (picture, bytes(length), *(random.Random(seed).randbytes(length) for seed in range(30))):
        with pytest.raises(Refusal, match="file-not-text"):
            files.decode(junk)


@pytest.mark.parametrize("name", ["a.json", "A.JSON", "a.json.txt"])
def test_the_extension_is_read_as_windows_writes_it(name):
    assert files.load('{"имя": [1]}'.encode("utf-16"), name) == {"имя": [1]}


@pytest.mark.parametrize(("text", "name"), [("```toml\na = 1\n```\n", "a.toml"), ('\n```\n{"a": 1}```', "a.json")])
def test_a_file_copied_from_a_chat_may_keep_its_code_fence(text, name):
    assert files.load(text.encode(), name) == {"a": 1}


BAD_FILES = [
    (b"a = 1", "a.yaml", "file-extension", None),
    (b" \r\n", "a.toml", "file-empty", None),
    (b"#" * (files.MAX_BYTES + 1), "a.toml", "file-too-large", None),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.toml", "file-not-text", None),
    (b'{"a": "\\ud800"}', "a.json", "file-not-text", None),
    (b"a = 1\r\nb = = 2\r\n", "a.toml", "file-syntax", 2),
    (b"a = 1\nb = [", "a.toml", "file-syntax", 2),
    (b'{\n"a": 1\n"b": 2}', "a.json", "file-syntax", 3),
    ('\norders = { Анна = "парю" }'.encode(), "a.toml", "file-bare-key", 2),
    ("a = “b”".encode(), "a.toml", "file-curly-quotes", 1),
    ("a =\u00a01".encode(), "a.toml", "file-hard-space", 1),
    (b'{"a": {"b": 1, "b": 2}}', "a.json", "file-duplicate-key", None),
    (b'{\n"a": [1,\n]}', "a.json", "file-json-comma", 2),
    (b'{"a": 1,\n// why\n"b": 2}', "a.json", "file-json-comment", 2),
    (b"```toml\na = 1\nb = = 2\n```", "a.toml", "file-syntax", 3),
    (b"[1]", "a.json", "file-not-a-table", None),
    (b"a = " + b"[" * 30 + b"]" * 30, "a.toml", "file-too-deep", None),
    (b"a = " + b"[" * 100_000, "a.toml", "file-too-deep", None),
    (b'{"a":' * 100_000 + b"1" + b"}" * 100_000, "a.json", "file-too-deep", None),
    (b"a = " + b"9" * 5000, "a.toml", "file-long-number", None),
    (b"a = 0x" + b"f" * 5000, "a.toml", "file-long-number", None),
]


@pytest.mark.parametrize(("data", "name", "key", "line"), BAD_FILES, ids=[case[2] for case in BAD_FILES])
def test_a_bad_file_is_refused_with_the_cause(data, name, key, line):
    with pytest.raises(Refusal) as refused:
        files.load(data, name)
    cause = refused.value.note
    assert (cause.key, cause.facts.get("line")) == (key, line)
    assert len({Voice(language).say(cause) for language in LANGUAGES}) == len(LANGUAGES)


def test_an_archive_unpacks_within_a_limit(monkeypatch):
    packed = gzip.compress(b'{"a": 1}' + b" " * 2000)
    assert files.unpack(packed, "a.json (1).gz") == files.unpack(b'{"a": 1}', "a.json.gz") == {"a": 1}
    with pytest.raises(Refusal, match="file-bad-gzip"):
        files.unpack(packed[:-9], "a.json.gz")
    monkeypatch.setattr(files, "MAX_UNPACKED", 1024)
    with pytest.raises(Refusal, match="file-too-large"):
        files.unpack(packed, "a.json.gz")
