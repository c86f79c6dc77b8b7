from tests.chat.conftest import club  # noqa: F401
