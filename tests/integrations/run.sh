#!/usr/bin/env bash
# Tests the adapters against the real frameworks, at their newest. Those are large and bring bounds of their own, so
# they get an environment of their own, where dialact is installed as a user installs it. Arguments go to pytest.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
uv=${UV:-$checkout/.venv/bin/uv}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset PYTHONPATH

"$uv" --quiet venv --python "${PYTHON:-$checkout/.venv/bin/python}" frameworks
# ConvoKit opens a corpus without its neural models, which would bring gigabytes.
printf '%s\n' sentence-transformers torch datasets evaluate kernels > unneeded.txt
"$uv" --quiet pip install --python frameworks --excludes unneeded.txt \
  "$checkout[pipecat,livekit,spacy]" "dask[dataframe,distributed]" convokit pytest
frameworks/bin/pytest --quiet -o pythonpath= -p no:cacheprovider \
  --confcutdir "$checkout/tests/integrations" "$checkout/tests/integrations" "$@"
