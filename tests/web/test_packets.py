"""A packet that asks for an answer gets one, whatever it holds."""

import json

import pytest
import requests
from socketio.packet import ACK

from chipgame.web.site.packets import TextPacket

FAULTY = {
    "a 120-digit integer": (f'427["game:new",{{"chips":{"9" * 120}}}]', "100 digits"),
    "a 5,000-digit integer": (f'427["game:new",{{"chips":-{"9" * 5000}}}]', "100 digits"),
    "broken JSON": ('427["game:new",{"chips":', "not valid JSON"),
    "deep nesting": ("427" + "[" * 100_000, "nested too deeply"),
    "no data": ("427", "a list of its name"),
    "an empty list": ("427[]", "a list of its name"),
    "an object": ('427{"game:new":1}', "a list of its name"),
    "a list as the name": ('427[["game:new"],{}]', "no event"),
    "the name connect": ('427["connect",{}]', "no event"),
    "the name disconnect": ('427["disconnect"]', "no event"),
    "the name *": ('427["*",{}]', "no event"),
    "no fields": ('427["game:new"]', "one JSON object"),
    "NaN": ('427["game:new",{"chips":NaN}]', "chips"),
    "bytes": ('451-7["game:new",{"_placeholder":true,"num":9}]', "no bytes"),
    "many attachments": ('4599-7["game:new",{}]', "no bytes"),
}


@pytest.mark.parametrize("fault", FAULTY)
def test_a_faulty_event_is_refused_with_the_cause_and_the_socket_goes_on(client, fault):
    packet, cause = FAULTY[fault]
    client.socket.send(packet)
    answer = client.receive()
    assert answer.startswith("437[") and cause in answer and '"code":"malformed"' in answer
    assert client.do("game:new")["revision"] == 0


def test_what_asks_for_no_answer_is_dropped_quietly(client):
    client.socket.send_binary(b"\x01\x02")
    for packet in ("4", "4x", "49", "437[]", "44{}", "42[", '42["alive",{}]', "42" + "1" * 200 + "[]"):
        client.socket.send(packet)
    assert client.ask("alive") == {"ok": True}


def test_long_polling_answers_a_faulty_event_too(server):
    address = f"{server.url}/socket.io/?EIO=4&transport=polling"
    address += "&sid=" + json.loads(requests.get(address).text[1:])["sid"]
    for packet in ("40", FAULTY["a 120-digit integer"][0]):
        requests.post(address, packet)
        answer = requests.get(address, timeout=30).text
    assert answer.startswith("437[") and "100 digits" in answer


@pytest.mark.parametrize("value", [float("nan"), {1, 2}, 10**5000], ids=["NaN", "set", "huge"])
def test_an_answer_that_json_cannot_hold_becomes_a_refusal(value):
    sent = TextPacket(ACK, [{"ok": True, "value": value}], id=7).encode()
    assert sent.startswith("37[") and json.loads(sent[2:])[0]["code"] == "unavailable"
