"""How the calculator's files are joined and served."""

import gzip
import os
import re
import shutil
import subprocess

import pytest

from app.api.bundle import bundle
from app.api.edition import CALCULATOR, Editions
from tests.prerequisites import need
from tools.processes import ROOT

MODULES = {
    "main.js": """\
import "./parts/first.js";
import * as all from "./parts/sums.js";
import {
  add as plus,
  Sum,
} from "./parts/sums.js";
import { order } from "./order.js";

// import.meta and import("x") in a comment are no code.
const name = "main";
order.push(name);
console.log(plus(1, 2), Object.keys(all).sort(), new Sum().of, await all.later(), order);
""",
    "order.js": "export const order = [];\n",
    "parts/first.js": """\
import { order } from "../order.js";

const name = "first";
order.push(name);""",
    "parts/sums.js": """\
import { order } from "../order.js";

export { order };
order.push(add("su", "ms"), import.meta.url);
export class Sum {
  of = "export const x";
}
export async function later() {
  return 4;
}
export function add(a, b) {
  return a + b;
} // the end""",
}


def test_the_bundle_does_what_its_modules_do(tmp_path):
    need(shutil.which("node"), "node")
    (tmp_path / "parts").mkdir()
    files = MODULES | {"bundle.js": bundle(MODULES, "main.js"), "package.json": '{"type":"module"}'}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    apart, joined = (
        subprocess.check_output(["node", tmp_path / name]) for name in ("main.js", "bundle.js")
    )
    assert joined == apart
    assert b"parts/sums.js" in joined


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("export let count = 0;", "export let count"),
        ("export default 1;", "export default"),
        ("export const { a } = {};", "export const {"),
        ('export { order } from "./order.js";', "export { order } from"),
        ("const a = 1;\nexport { a as b };", "renames"),
        ('import order from "./order.js";', "import order"),
        ('const late = await import("./order.js");', "await import"),
        ('const path = import.meta.resolve("./order.js");', "import.meta.resolve"),
        ('import "./main.js";', "circle"),
        ('import "./gone.js";', "gone.js"),
    ],
)
def test_what_a_bundle_would_change_is_refused(line, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        bundle(MODULES | {"main.js": line}, "main.js")


def test_a_visit_asks_again_only_for_the_page(client):
    page = client.get("/")
    assert (page.cache_control.no_cache, page.content_encoding) == (True, None)
    urls = re.findall(r'(?:href|src)="(suanfan-assets/editions/.+?)"', page.text)
    assert len(set(urls)) == len(urls)
    assert {"bundle.js", "style.css", "strings.json"} <= {url.split("/")[-1] for url in urls}
    for url in urls:
        plain, small = (client.get(url, headers={"Accept-Encoding": way}) for way in ("", "gzip"))
        assert gzip.decompress(small.data) == plain.data
        assert small.cache_control.immutable
        assert "Accept-Encoding" in small.vary


def test_only_the_current_edition_is_served_or_answered(client):
    (edition,) = re.findall(r'name="suanfan-edition" content="(\w+)"', client.get("/").text)
    for sent, file, call in ((edition, 200, 200), ("0123", 404, 409)):
        assert client.get(f"/suanfan-assets/editions/{sent}/bundle.js").status_code == file
        assert client.get("/v1/regions", headers={"Suanfan-Edition": sent}).status_code == call


def test_only_the_pages_own_calls_are_compressed(client):
    headers = {"Accept-Encoding": "gzip"}
    plain = client.get("/v1/regions", headers=headers)
    own = client.get("/v1/regions", headers=headers | {"Suanfan-Edition": CALCULATOR.current().id})
    assert (plain.content_encoding, gzip.decompress(own.data)) == (None, plain.data)


@pytest.mark.parametrize(
    "name", ["views/page.js", "page.css", "strings.json", "index.html", "service-worker.js"]
)
def test_an_edit_makes_a_new_edition_and_a_copy_does_not(tmp_path, name):
    folder = shutil.copytree(ROOT / "app/assets/calculator", tmp_path / "page")
    editions = Editions(folder)
    first = editions.current().id
    os.utime(folder / name, (0, 0))
    assert editions.current().id == first
    with (folder / name).open("a") as file:
        file.write(";")
    assert editions.current().id != first
    assert editions.called(first) is None
