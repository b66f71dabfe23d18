PYTHON ?= python$(shell cat .python-version)
export PATH := $(CURDIR)/.venv/bin:$(PATH)
# The package sets this too, but a notebook or a peer may import ONNX Runtime before it, or without it.
export ORT_DISABLE_TELEMETRY := 1

.PHONY: install demo test bench export docs

install: .venv/installed

# The .pth file lets a notebook in any directory import `fixtures`.
# Resemblyzer comes without its declared dependencies, one of which needs a C compiler. The dev extra has wheels for them.
.venv/installed: .python-version settings.ini setup.py constraints.txt
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --constraint constraints.txt --editable ".[dev,demo,export,wandb,tensorboard]"
	.venv/bin/pip install --quiet --constraint constraints.txt --no-deps resemblyzer
	.venv/bin/python -c 'import site; print("$(CURDIR)/nbs/tests", file=open(site.getsitepackages()[0] + "/spear_tts_fixtures.pth", "w"))'
	touch $@

demo: install
	.venv/bin/spear-tts demo $(if $(CORPUS),--corpus "$(CORPUS)") $(if $(OUT),--out "$(OUT)")

# FLAGS="slow gpu" adds the cells that carry those flags.
test: install
	bash scripts/test.sh $(if $(FLAGS),--flags "$(FLAGS)")

# The table of speeds against the baselines. NAME=voice runs nbs/benchmarks/voice.ipynb instead, which lists its variables.
SPEED_BENCHMARKS := inference_speed training_speed time_to_voice
BENCHMARKS := $(or $(NAME),$(SPEED_BENCHMARKS))
bench: install $(if $(filter $(SPEED_BENCHMARKS),$(BENCHMARKS)),.peers/installed)
	.venv/bin/pip install --quiet --no-deps distillmos xls_r_sqa
	set -e; for name in $(BENCHMARKS); do script=$$(jupytext --quiet --to py --output - "nbs/benchmarks/$$name.ipynb"); python -c "$$script"; done

# The baselines have an environment of their own. Some declare dependencies that they do not need here, or that need CUDA.
.peers/installed: .python-version constraints.txt
	$(PYTHON) -m venv .peers
	.peers/bin/pip install --quiet --no-compile --constraint constraints.txt torch transformers soundfile soxr piper-tts \
		coqui-tts==0.29.0 six fastcore fastprogress einops beartype rotary-embedding-torch
	.peers/bin/pip install --quiet --no-compile --no-deps whisperspeech==0.8.9 spear-tts-pytorch==0.4.8 torchaudio torchcodec
	rm -f .peers/lib/*/site-packages/torchaudio/lib/*.so
	touch $@

export: install
	.venv/bin/nbdev-clean --clear-all && .venv/bin/nbdev_export && .venv/bin/python scripts/readme.py

# The site in _docs holds the manual and the notebooks. Cells marked exec_doc are run, for their plots and audio.
docs: install
	@command -v quarto >/dev/null || { echo "The site needs Quarto: see quarto.org, or conda-forge's package." && exit 1; }
	rm -rf _proc _docs && nbdev-proc-nbs
	cp -r docs CONTRIBUTING.md CHANGELOG.md LICENSE _proc
	sed -i.bak 's|(\.\./nbs/|(../|g' _proc/docs/*.md && sed -i.bak 's|](nbs/|](|g' _proc/index.ipynb
	quarto render _proc && mv _proc/_docs _docs
