from contextlib import suppress
from math import isfinite

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.msgpack import encode

from mmo.net.invite import Invite
from mmo.net.messages import PROTOCOL, RELEASE, AskAlong, Hello, Request, Say, SetTie
from mmo.net.words import LONGEST_LINE, plain
from mmo.protocol.catalogue import AnyIntention
from mmo.protocol.commands import Command
from mmo.protocol.intentions import Jump, Move, Select, Use
from mmo.server.decoding import MalformedError, decode_batch, decode_hello

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
ALLOWED = (AnyIntention | Request).__args__
TAGS = [kind.__name__ for kind in (*ALLOWED, *Command.__args__)]

leaves = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text(max_size=8)
trees = st.recursive(leaves | st.binary(max_size=8), lambda it: st.lists(it, max_size=3), max_leaves=5)
tagged = st.builds(lambda tag, rest: [tag, *rest], st.sampled_from(TAGS), st.lists(trees, max_size=4))
unit, words = st.floats(-1, 1), st.text(max_size=20)
honest = st.lists(
    st.builds(Move, unit, unit, st.floats(-100, 100), st.booleans(), st.booleans(), st.integers(0, 10**9))
    | st.builds(Select, st.integers(0, 10**9))
    | st.builds(Use, words)
    | st.just(Jump())
    | st.builds(Say, st.just("whisper"), words, words)
    | st.builds(SetTie, words, st.just("mute"), st.booleans())
    | st.builds(AskAlong, words),
    max_size=4,
)


def numbers_in(value):
    if isinstance(value, list | tuple | dict):
        return [
            it for inner in (value.values() if isinstance(value, dict) else value) for it in numbers_in(inner)
        ]
    return [value] if isinstance(value, int | float) else []


def is_refused_or_harmless(message):
    with suppress(MalformedError):
        batch = decode_batch(message)
        assert all(type(it) in ALLOWED for it in batch)
        assert all(isfinite(it) and abs(it) < 2**31 for it in numbers_in(msgspec.to_builtins(batch)))
    with suppress(MalformedError):
        decode_hello(message)


@seeded
@given(honest)
def test_what_an_honest_client_sends_arrives_unchanged(batch):
    assert decode_batch(encode(batch)) == batch


@seeded
@given(st.binary(max_size=60) | st.lists(tagged, max_size=2).map(encode))
def test_any_bytes_and_any_shape_are_refused_or_harmless(message):
    is_refused_or_harmless(message)


@seeded
@given(st.lists(st.floats(), min_size=3, max_size=3))
def test_any_numbers_in_a_move_are_refused_or_harmless(numbers):
    is_refused_or_harmless(encode([Move(*numbers)]))


@seeded
@given(
    honest | st.just(Hello(PROTOCOL, RELEASE, bytes(32), "Ada")),
    st.integers(0, 999),
    st.binary(max_size=3),
    st.integers(0, 3),
)
def test_a_damaged_message_is_refused_or_harmless(sent, at, patch, cut):
    message = encode(sent)
    at %= len(message)
    is_refused_or_harmless(message[:at] + patch + message[at + cut :])


@seeded
@given(st.text(max_size=40) | st.text("a \n\x1b\u202e\x00\x9b", max_size=400))
def test_plain_text_is_one_printable_line(text):
    assert plain(text).isprintable() and len(plain(text)) <= 3 * LONGEST_LINE


@pytest.mark.parametrize("host", ["127.0.0.1", "game.example", "::1"])
def test_an_invite_is_found_in_whatever_was_pasted(host):
    invite = Invite(host, 7878, "abcdefgh234567abcdefgh234567abcd")
    assert Invite.parse(f"invite: <{invite}>, see you!\n") == invite


@pytest.mark.parametrize(
    "text",
    [
        "",
        "host:7878",
        f"hearthgate://h:0/{'a' * 32}",
        f"hearthgate://h:1/{'a' * 31}",
        f"hearthgate://\x1b:1/{'a' * 32}",
    ],
)
def test_anything_else_is_no_invite(text):
    with pytest.raises(ValueError, match="an invite looks like"):
        Invite.parse(text)
