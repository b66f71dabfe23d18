#!/usr/bin/env bash
# Every check of the project. Arguments go to run_notebooks.py.
shopt -s extglob
passed=0 failed=0

check() {
  local started=$SECONDS
  if "${@:2}"; then
    passed=$((passed + 1)) && echo "ok      $1 ($((SECONDS - started)) s)"
  else
    failed=$((failed + 1)) && echo "FAILED  $1"
  fi
}

# Exporting into an empty directory also finds modules whose notebook is gone.
in_sync() (
  fresh=$(mktemp -d) && trap 'rm -rf "$fresh"' EXIT
  cp -r nbs scripts pyproject.toml "$fresh" &&
    (cd "$fresh" && nbdev-clean --clear-all && nbdev-export && python scripts/readme.py) || exit
  for path in nbs spear_tts_pytorch README.md; do
    diff -ru -x __pycache__ -x .last_checked -x .ipynb_checkpoints -x .hypothesis -x py.typed -x sentences -x templates -x weights \
      "$path" "$fresh/$path" || { echo "Run: make export" && exit 1; }
  done
)

check "ruff check" ruff check --quiet .
check "ruff format" ruff format --quiet --check .
check "mypy" mypy
check "layers" lint-imports --no-cache
check "export sync" in_sync
logs=$(mktemp -d) && trap 'rm -rf "$logs"' EXIT
skips="$logs/skips" && touch "$skips" # fixtures/skips.py appends one line for each skipped check
notebooks=(nbs/tests/*.ipynb nbs/*.ipynb nbs/!(tests|benchmarks)/*.ipynb) # the slowest first
unset PYTHONDONTWRITEBYTECODE # hundreds of processes import the package
OMP_NUM_THREADS=1 SKIP_LOG="$skips" python scripts/run_notebooks.py "$logs" "${notebooks[@]}" "$@" ||
  { failed=$((failed + 1)) && echo "FAILED  scripts/run_notebooks.py"; }
for path in "${notebooks[@]}"; do
  if [ -e "$logs/${path//\//_}" ]; then
    failed=$((failed + 1)) && cat "$logs/${path//\//_}" && echo "FAILED  $path"
  else
    passed=$((passed + 1))
  fi
done

sed 's/^/skipped /' "$skips"
echo "$passed passed, $failed failed, $(grep -c '' "$skips") skipped"
[ "$failed" = 0 ]
