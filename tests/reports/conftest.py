import pytest


@pytest.fixture
def visit(page, tmp_path):
    """Open a page, and fail on a script error or on any request beyond the page itself."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda r: faults.append(r.url) if "page.html" not in r.url else None)

    def open_page(html=None):
        if html is not None:
            (tmp_path / "page.html").write_text(html, "utf-8")
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield open_page
    assert not faults
