"""Firefox and WebKit, under Selenium: Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService
from support.missing import missing

os.environ["SE_OFFLINE"] = "true"


@contextmanager
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver") or shutil.which(
        "geckodriver", path=f"{sys.prefix}/gecko/bin"
    )
    if not (program and driver):
        missing("This test needs Firefox and geckodriver.")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit():
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    driver = shutil.which("WebKitWebDriver")
    if not (program and driver and shutil.which("Xvfb")):
        missing("This test needs WebKitGTK's driver and Xvfb.")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    with _display() as display:
        service = WebKitService(driver, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield browser


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
