from support.install_files import CREDENTIAL, PULL_SECRET, agent_config, install_config, iso_tables


def test_a_blocker_fails_the_run_and_a_domain_in_a_file_is_not_contacted(controller):
    controller.write("my install/install-config.yaml", install_config().replace(PULL_SECRET, PULL_SECRET[:-1]))
    controller.write("my install/agent-config.yaml", agent_config())
    controller.write("my install/agent.x86_64.iso", iso_tables()[:70_000])
    run = controller.run("preflight", "-v", fails=True, unstuck_paths="my install")
    assert {"pull-secret-invalid", "iso-unbootable"} <= run.ids
    assert any("okd_preflight_domain=okd.lab.test" in skipped["reason"] for skipped in run.report["skipped"])
    assert CREDENTIAL not in run.output + str(run.report)


def test_a_warning_passes_and_a_missing_qemu_is_skipped(controller):
    controller.write("a.iso", iso_tables(["bios"]))
    (tools := controller.folder / "bin").mkdir()
    for name in ("mkdir", "sleep", "chmod", "rm"):
        (tools / name).symlink_to(f"/bin/{name}")
    controller.environment["PATH"] = str(tools)
    run = controller.role("okd_preflight", "--check", okd_preflight_iso="a.iso", okd_preflight_boot_test="true")
    assert [(finding["id"], finding["severity"]) for finding in run.findings()] == [("iso-unbootable", "warning")]
    assert ["QEMU is not installed" in skipped["reason"] for skipped in run.report["skipped"]] == [True]
    assert not run.changed


def test_a_bad_domain_gets_one_sentence(controller):
    run = controller.run("preflight", fails=True, okd_preflight_domain="two words")
    assert "okd_preflight_domain must be CLUSTER.BASE_DOMAIN" in run.output


def test_kubespray_preflight_on_the_controller_alone_offers_the_certificates_repair(controller):
    groups = "".join(f"[{group}]\nnode1\n" for group in ("kube_control_plane", "etcd", "kube_node"))
    # The play is on localhost, and the connection could reach nothing else.
    controller.write("hosts.ini", f"node1 ansible_host=203.0.113.5 ip=10.0.0.5 ansible_connection=local\n{groups}")
    run = controller.role("kubespray_preflight", "-i", "hosts.ini")
    assert [finding["remedy"] for finding in run.findings("cert-san-missing")] == ["unstuck.k8s.kubespray_inventory"]
    assert "unstuck_only=cert-san-missing" in run.output
    assert any("kubespray_preflight_checkout" in skipped["reason"] for skipped in run.report["skipped"])


def test_an_iso_alone_is_announced_as_what_is_examined(controller):
    controller.write("a.iso", iso_tables())
    assert "Examining files: a.iso" in controller.run("preflight", okd_preflight_iso="a.iso").output
