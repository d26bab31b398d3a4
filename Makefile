# make demo [STORY=FILE]   Learn from a simulated audience, then tell the story once in real time.
# make test                Install all that the tests need, then run the checks and the tests.
# make quick               The checks and the fast tests, which need no Gazebo.
# make lint                The checks alone.
# make gestures            Solve the motions in gestures/ into the shipped library.
# make gazebo              Install the Gazebo simulator.

# A version or a program. 3.12 is the Python of Ubuntu 24.04 and ROS 2 Jazzy, which our users have.
SYSTEM_PYTHON ?= 3.12
VENV ?= .venv
BIN := $(VENV)/bin
PYTHON := $(BIN)/python
EMPTY_VENV := $(VENV)/.python-$(notdir $(SYSTEM_PYTHON))
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(PYTHON)
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(PYTHON) -m pytest --dist worksteal
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

REQUIREMENTS := pyproject.toml setup.py requirements.txt $(wildcard cmake/*.txt)
INTERFACES := CMakeLists.txt $(wildcard cmake/*.cmake cmake/control_msgs/msg/* msg/* srv/* action/*) msg srv action
TEST_EXTRAS := gazebo microphone naoqi pdf piper rosbag test unitree
SYSTEM_PACKAGES := build-essential chromium espeak-ng iproute2 libasound2-plugins libosmesa6 openssl \
	portaudio19-dev pulseaudio pulseaudio-utils util-linux

# Each step needs the one before it.
.NOTPARALLEL:
.PHONY: demo test quick lint gestures gazebo system-packages bytecode

# Ctrl-C is how the demo is meant to end, so it is no error.
demo: $(VENV)/.package bytecode
	@folder=$$(mktemp -d) && trap 'rm -r "$$folder"' EXIT && trap 'exit 0' INT && trap 'exit 143' TERM && \
	set -- --store "$$folder/demo.sqlite" $${STORY:+-- "$$STORY"} && \
	echo "Three tellings to a simulated audience, each with three run-offs, as fast as they can be computed:" && \
	$(BIN)/pref-learning show --fast --tellings 3 --run-offs 3 "$$@" && \
	echo "One more in real time, with what has been learned. Ctrl-C ends it." && \
	$(BIN)/pref-learning show --tellings 1 --run-offs 2 --voice piper "$$@"

# The nodes' tests run in real time, so they mostly wait, and should not meet a compiler.
test: lint bytecode gazebo
	$(PYTEST) -n 2 --ignore test/nodes
	$(PYTEST) -n 3 test/nodes

quick: lint bytecode
	$(PYTEST) -n auto -m "not slow"

lint: system-packages $(VENV)/.test-libraries
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

gestures: $(VENV)/.package
	$(PYTHON) -m pref_learning.motion.solved

gazebo: $(VENV)/.package
	$(INSTALL) -r pyproject.toml --extra gazebo
	$(BIN)/pref-learning install-gazebo

system-packages:
	@if ! command -v apt-get >/dev/null; then \
		echo "No apt here. The tests need the equivalents of: $(SYSTEM_PACKAGES)"; exit; \
	fi; \
	missing=$$(for name in $(SYSTEM_PACKAGES); do \
		dpkg-query --show --showformat '$${Status}' $$name 2>/dev/null \
			| grep -q 'ok installed' || echo $$name; \
	done); \
	if [ -n "$$missing" ]; then \
		echo Installing $$missing; \
		$(SUDO) apt-get update -qq && $(SUDO) env DEBIAN_FRONTEND=noninteractive \
			apt-get install -qq --yes --no-install-recommends $$missing >/dev/null; \
	fi

# An editable install leaves the source uncompiled, and nine nodes would each compile it.
bytecode: $(VENV)/.package
	@$(PYTHON) -m compileall -q pref_learning

# Named after its Python, so that an environment made with another one is replaced.
$(EMPTY_VENV):
	@python3 cmake/make_venv.py $(VENV) $(SYSTEM_PYTHON)
	$(PYTHON) -m pip install --quiet 'uv<1'
	@touch $@

$(VENV)/.package: $(REQUIREMENTS) $(INTERFACES) $(EMPTY_VENV)
	@echo "Installing the libraries and a voice, and generating the ROS interfaces. This takes a minute or two."
	$(INSTALL) --reinstall-package pref-learning --editable '.[piper]'
	@$(PYTHON) -m pref_learning.narration.piper
	@touch $@

# The build tools are for the test that runs colcon.
$(VENV)/.test-libraries: $(VENV)/.package
	$(INSTALL) -r pyproject.toml $(addprefix --extra ,$(TEST_EXTRAS)) -r cmake/ros_build_wheels.txt
	@touch $@
