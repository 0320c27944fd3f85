"""`/docs`, which is Swagger UI served from this service alone."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("where", ["root_url", "mounted_url"])
def test_it_renders_and_runs_a_request(new_page, request, where):
    url = request.getfixturevalue(where)
    page = new_page(url, viewport={"width": 1280, "height": 900})
    page.goto(f"{url}docs")
    operation = page.locator(".opblock", has=page.locator("[data-path='/v1/score']"))
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    with page.expect_response(f"{url}v1/score") as exchange:
        operation.get_by_role("button", name="Execute").click()
    assert exchange.value.status == 200
    expect(operation.locator(".live-responses-table")).to_contain_text('"valid": true')
    expect(page.locator(".errors-wrapper")).to_have_count(0)

    page.get_by_role("link", name="Calculator").click()
    expect(page).to_have_url(url)
    expect(page.locator(".keypad")).to_be_visible()
