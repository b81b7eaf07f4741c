"""Chromium from PATH, kept from calling home, and the steps that tests take in it."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=[*_QUIET, "--disable-sync"])


def press(page, key, heading):
    with page.expect_navigation():
        page.keyboard.press(key)
    expect(page.locator("h1")).to_contain_text(heading)


def click(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def download(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    return started.value


def choose(page, label, value):
    with page.expect_navigation():
        page.get_by_label(label).select_option(value)
