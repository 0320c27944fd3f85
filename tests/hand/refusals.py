import pytest

from scoring.errors import InputError


def refused(read, written, pointer="/hand"):
    with pytest.raises(InputError) as raised:
        read(written, pointer)
    return raised.value


def refusal(read, written, pointer="/hand"):
    error = refused(read, written, pointer)
    return f"{error.code} {error.pointer}"
