// npm's hk-mahjong as a black box: reads a JSON list of hands, and writes the fans of each reading.
import { json } from "node:stream/consumers";
import process from "node:process";
import library from "hk-mahjong";

const { ExplorerOfWinningPermutations, FaanCalculator, Hand, Meld, Tile } = library;

const tilesOf = (tiles) => tiles.map(([suit, value]) => new Tile({ suit, value }));

function fansOfEachReading({ tiles, melds, config }) {
  const hand = new Hand({
    tiles: tilesOf(tiles),
    melds: melds.map((meld) => new Meld(tilesOf(meld))),
  });
  // Given a bare hand it would score the first reading only.
  const readings = new ExplorerOfWinningPermutations(hand).getWinningPermutations();
  return readings.map((reading) => FaanCalculator.calculate(reading, config).details);
}

FaanCalculator.setThresholdFaanValue(0);
FaanCalculator.setLanguage("zh");
process.stdout.write(JSON.stringify((await json(process.stdin)).map(fansOfEachReading)));
