"""Hypothesis strategies for possible hands and whole deals, in every region."""

from random import Random

from hypothesis import strategies as st

from scoring.hand.notation import read_tiles
from tests.catalogues import REGION_IDS, catalogue, catalogue_under
from tests.tables import Table, random_rules

RANDOMS = st.integers(0, 2**32).map(Random)


def held(player):
    return read_tiles(player["hand"] + "".join(meld["tiles"] for meld in player["melds"]))


def tables(*regions):
    return st.builds(Table, RANDOMS, st.sampled_from(regions or REGION_IDS).map(catalogue))


SCORE_REQUESTS = tables().map(Table.score_request)


def whole_deals(*regions):
    return tables(*regions).map(Table.plain_deal)


def house_table(rng, region):
    """A table with random house rules."""
    while True:
        rules = random_rules(rng, catalogue(region))
        if described := catalogue_under(region, rules):
            return Table(rng, described, rules)
