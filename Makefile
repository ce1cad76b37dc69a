# Every target needs only Python. `make test` runs more with root and micromamba, and says what it left out.
PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)

REQUIREMENTS := requirements.txt tests/requirements.txt tests/environment
# Kubespray's latest release pins ansible-core 2.18, which needs Python 3.11.
CORE := 'ansible-core>=2.18,<2.19; python_version>="3.11"' 'ansible-core; python_version<"3.11"'

.PHONY: demo quick test test-plan lint lab packages

demo: .venv/.demo
	@examples/demo/run

quick: lint
	pytest --quiet --numprocesses 2 tests/unit tests/playbooks </dev/null

# The rest of the installation runs beside the first suites.
test:
	@$(MAKE) --no-print-directory --jobs=2 .venv/.ready packages
	python tests/run_all.py $(SUITES) </dev/null

test-plan: .venv/.ready
	@python tests/run_all.py --plan $(SUITES)

lint: .venv/.ready
	ruff check .
	ruff format --check .
	mypy
	lint-imports --no-cache
	ansible-lint </dev/null

lab:
	tests/lab/install

packages:
	tests/lab/install packages

.venv/.demo: requirements.txt tests/environment
	tests/environment .venv $(PYTHON) $(CORE) -r requirements.txt
	touch $@

.venv/.ready: $(REQUIREMENTS) tests/requirements-tools.txt
	tests/environment .venv $(PYTHON) $(CORE) -r tests/requirements.txt -r tests/requirements-tools.txt
	touch $@
