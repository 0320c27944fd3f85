"""What people have stored opens in every release."""

from playwright.sync_api import expect

# Links like this one are in people's chat histories. It must open in every release: never edit it.
STORED_VERSION_1 = (
    "#v1.eyJwYXRoIjoiL3YxL3NldHRsZSIsImJvZHkiOnsicmVnaW9uIjoicXVhbnpob3UiLCJiYXNlIjoxMCwicGxheWVy"
    "cyI6eyJzb3V0aCI6eyJoYW5kIjoiMTEyMm0zMzQ0N3A1NTY2cyJ9LCJ3ZXN0Ijp7ImhhbmQiOiI1NnAxMjM3ODlzMTF6"
    "IiwibWVsZHMiOlt7InR5cGUiOiJwZW5nIiwidGlsZXMiOiI5OTltIn1dfSwibm9ydGgiOnsibWVsZHMiOlt7InR5cGUi"
    "OiJhbl9nYW5nIiwidGlsZXMiOiI3Nzc3eiJ9XX19LCJ3aW5zIjpbeyJ3aW5uZXJzIjpbInNvdXRoIiwid2VzdCJdLCJ3"
    "aW5uaW5nX3RpbGUiOiI3cCIsIndpbl90eXBlIjoiZGlzY2FyZCIsImRpc2NhcmRlciI6ImVhc3QifV0sImV4cGxhaW4i"
    "OnRydWUsInJ1bGVzIjp7ImdhbmdfbW9uZXkiOnsiYW5fZ2FuZyI6M319fX0"
)
# A table as browsers keep it. It must open in every later release: never edit it.
STORED_TABLE_1 = (
    '{"version":1,"value":{"rules":{"quanzhou":{"player_count":3,"removed_tiles":["4z"],'
    '"fan_values":{"men_qing":5}}},"region":"quanzhou","base":2}}'
)


def test_a_stored_link_opens(visit):
    calculator = visit(fragment=STORED_VERSION_1)
    calculator.expect_totals(-90, 20, -20, 90)


def test_a_stored_table_opens(visit):
    calculator = visit()
    calculator.reload_with_table(STORED_TABLE_1)
    calculator.paste_hand("123m456p234789s5z")
    calculator.tap("5z")
    calculator.expect_totals(28, -14, -14)
    expect(calculator.key("4z")).to_be_disabled()
