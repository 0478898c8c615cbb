import shutil
import threading
import time
from contextlib import contextmanager

import pytest

from referee.web import server as serving

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}


@contextmanager
def running(lan):
    """Even with a token it listens on loopback alone."""
    with pytest.MonkeyPatch.context() as patch:
        listen = serving.socket.create_server
        patch.setattr(serving.socket, "create_server", lambda address: listen(("127.0.0.1", address[1])))
        patch.setattr(serving, "_own_address", lambda: "127.0.0.1")
        server = serving.Server(0, lan)
    thread = threading.Thread(target=server.run)
    thread.start()
    while not server.uvicorn.started and thread.is_alive():
        time.sleep(0.01)
    try:
        yield server.address
    finally:
        server.uvicorn.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def address():
    with running(lan=False) as found:
        yield found


@pytest.fixture(scope="session")
def guarded():
    with running(lan=True) as found:
        yield found


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed, so the page is not tested.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def phones(browser, address):
    """Opens the page on a phone of its own. A script error, or a request to anywhere else, fails the test."""
    opened, faults = [], []

    def phone(at=address):
        opened.append(context := browser.new_context(**PHONE))
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("console", lambda m: m.type == "error" and "status of 4" not in m.text and faults.append(m.text))
        page.on("request", lambda r: r.url.startswith((at.partition("?")[0], "data:", "blob:")) or faults.append(r.url))
        page.goto(at)
        page.wait_for_selector("body:not(.busy) #board svg")
        return page

    yield phone
    for context in opened:
        context.close()
    assert faults == []
