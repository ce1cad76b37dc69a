# SPDX-License-Identifier: GPL-3.0-or-later
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.heartbeat import Heartbeat


class Run:
    def __init__(self):
        self.now, self.said = 0, []
        self.heartbeat = Heartbeat(self.said.append, lambda: None, lambda: self.now)

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.heartbeat.beat()


def test_a_long_task_is_named_at_growing_intervals_with_the_hosts_that_are_still_busy():
    run = Run()
    for host in "abcde":
        run.heartbeat.begin(host, "Read")
    run.wait(20)
    for host in "abcd":
        run.heartbeat.end(host)
    run.wait(40)
    assert run.said == [
        "Still working after 15 s: [a, b, c and 2 more] Read",
        "Still working after 30 s: [e] Read",
        "Still working after 60 s: [e] Read",
    ]


def test_short_tasks_and_the_time_between_tasks_are_silent():
    run = Run()
    for task in ("Read", "Repair", "Report"):
        run.heartbeat.begin("a", task)
        run.wait(14)
        run.heartbeat.end("a")
    run.wait(100)
    assert run.said == []
