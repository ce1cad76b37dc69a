# SPDX-License-Identifier: GPL-3.0-or-later
"""Headless Chromium, driven over its debugging pipe, in a network namespace with no way out."""

import json
import subprocess
from contextlib import contextmanager

from lab.machine import OFFLINE

FLAGS = "--headless --no-sandbox --disable-gpu --no-first-run --remote-debugging-pipe"


class Tab:
    def __init__(self, process):
        self._process, self._number, self._session = process, 0, {}
        self.events = []
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.call("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)
        for domain in ("Page", "Network", "Log", "Runtime"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def call(self, method, **parameters):
        self._number += 1
        request = {"id": self._number, "method": method, "params": parameters, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while (message := self._receive()).get("id") != self._number:
            assert message.get("method") != "Page.javascriptDialogOpening", message
        return message["result"]

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.seen("Page.loadEventFired"):
            self._receive()

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def value(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def each(self, selector, expression="e.textContent"):
        return self.value(f"[...document.querySelectorAll({json.dumps(selector)})].map(e => {expression})")

    def click(self, selector):
        box = self.each(selector, "(e.scrollIntoView(), e.getClientRects()[0].toJSON())")[-1]
        for kind in ("mousePressed", "mouseReleased"):
            self.call(
                "Input.dispatchMouseEvent", type=kind, x=box["x"] + 4, y=box["y"] + 4, button="left", clickCount=1
            )

    def _receive(self):
        content = bytearray()
        while (byte := self._process.stdout.read(1)) != b"\0":
            assert byte, "Chromium has ended"
            content += byte
        self.events.append(json.loads(content))
        return self.events[-1]


@contextmanager
def chromium(profile):
    script = f'exec chromium {FLAGS} --user-data-dir="$0" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
    command = ["timeout", "300", *OFFLINE, "sh", "-c", script, profile]
    # Chromium ends when its pipe is closed.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Tab(process)
